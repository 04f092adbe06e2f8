//! What chooses the bot's moves.

use anyhow::bail;
use paizhuo_arena::{BotzoneBot, Replaced};
use paizhuo_shengji::{Answer, Rules};
use paizhuo_shengji_ai::{Level, Situation, think};
use serde_json::{Value, json};

pub enum Strategy {
    Ai(Level),
    /// With the count over all its hands.
    Botzone(Box<BotzoneBot>, Replaced),
}

impl Strategy {
    pub fn botzone(bot: BotzoneBot) -> Strategy {
        Strategy::Botzone(Box::new(bot), Replaced::default())
    }

    pub(super) fn name(&self) -> String {
        match self {
            Strategy::Ai(level) => format!("Paizhuo {level:?}"),
            Strategy::Botzone(..) => "Botzone bot".to_owned(),
        }
    }

    /// Whether it must be told which cards its seat was dealt, and not only which it holds.
    pub(super) fn needs_its_deal(&self) -> bool {
        matches!(self, Strategy::Botzone(..))
    }

    pub(super) fn check_rules(&self, rules: &Rules) -> anyhow::Result<()> {
        if matches!(self, Strategy::Botzone(..)) { BotzoneBot::check_rules(rules) } else { Ok(()) }
    }

    /// The command that answers the prompt. It fails if a program isn't playing at all.
    pub(super) fn choose(&mut self, situation: &Situation) -> anyhow::Result<Value> {
        let prompt = situation.prompt;
        Ok(match self {
            // The turn is the seed, so the arena's results repeat.
            Strategy::Ai(level) => command(think(*level, situation, prompt.turn.into(), &|| false).answer(prompt.ask)),
            Strategy::Botzone(bot, _) => match bot.answer(situation) {
                Ok(cards) => command(Answer::Cards(prompt.ask, &cards)),
                Err(fault) if fault.forfeits => bail!("the Botzone bot isn't playing: {}", fault.detail),
                Err(fault) => {
                    eprintln!("{fault}");
                    json!({"type": "default", "fault": fault.to_string()})
                }
            },
        })
    }

    pub(super) fn end_hand(&mut self) {
        let Strategy::Botzone(bot, total) = self else { return };
        let hand = bot.end_hand();
        *total += hand;
        if hand.of > 0 {
            eprintln!(
                "{} of {} moves replaced in this hand, {} of {} in all",
                hand.moves, hand.of, total.moves, total.of
            );
        }
    }
}

fn command(answer: Answer) -> Value {
    match answer {
        Answer::Cards(ask, cards) => json!({"type": ask, "cards": cards}),
        Answer::Call(cards, []) => json!({"type": "call", "cards": cards}),
        Answer::Call(cards, nth) => json!({"type": "call", "cards": cards, "nth": nth}),
        Answer::Bid(points) => json!({"type": "bid", "points": points}),
        Answer::NameTrump(trump) => json!({"type": "name_trump", "trump": trump}),
        Answer::Surrender => json!({"type": "surrender"}),
        _ => json!({"type": "default"}),
    }
}
