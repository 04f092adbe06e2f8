//! Judging a seat's answer.

use super::{Dealing, Stage, Table};
use crate::{Ask, Card, Cards, Declaration, Duty, Ending, Fact, Fouls, HandResult, Illegal, Score, Seat, Trick};

/// A seat's answer to a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer<'a> {
    /// These cards, for this kind of prompt.
    Cards(Ask, &'a [Card]),
    /// The default of whatever is being asked.
    Default,
}

impl Table {
    /// What follows from `seat`'s answer, which may name the `turn` that it was meant for.
    ///
    /// No facts means that the answer is accepted and changes nothing, like a pass that came late.
    pub fn judge(&self, seat: Seat, answer: Answer, turn: Option<u32>, dealing: Dealing) -> Result<Vec<Fact>, Illegal> {
        let current = turn.is_none_or(|turn| turn == self.turn);
        let asked = self.asks(seat, dealing).filter(|_| current);
        match (answer, asked) {
            (Answer::Default, Some(ask)) => {
                self.judge(seat, Answer::Cards(ask, &self.default_answer(seat)), turn, dealing)
            }
            (Answer::Default, None) if self.was_idle(turn.unwrap_or(self.turn)) => Ok(Vec::new()),
            (Answer::Cards(Ask::Declare, cards @ [_, ..]), _) => self.declare(seat, cards, turn),
            (Answer::Cards(Ask::Ready, _), _) if current && self.to_act().is_some() => Err(Illegal::NotYourTurn),
            (Answer::Cards(ask @ (Ask::Declare | Ask::Ready), _), _) => {
                let awaited = asked == Some(ask) && self.awaits(seat, dealing);
                Ok(awaited.then_some(Fact::Passed(seat)).into_iter().collect())
            }
            (Answer::Cards(Ask::Bury, cards), Some(Ask::Bury)) => {
                Ok(vec![Fact::Buried(seat, self.order().sorted(self.check_move(seat, cards)?))])
            }
            (Answer::Cards(Ask::Play, cards), Some(Ask::Play)) => Ok(self.play(seat, self.check_move(seat, cards)?)),
            _ if current => Err(Illegal::NotYourTurn),
            _ => Err(Illegal::StaleTurn),
        }
    }

    /// Whether `cards` would be a legal answer from `seat` now, going by that seat's own cards alone.
    /// For a lead, gives its parts, largest first.
    pub fn check(&self, seat: Seat, cards: &[Card]) -> Result<Vec<Vec<Card>>, Illegal> {
        match self.stage {
            Stage::Dealing | Stage::Window if cards.is_empty() => Ok(Vec::new()),
            Stage::Dealing | Stage::Window => self.declare(seat, cards, None).map(|_| Vec::new()),
            _ if self.to_act() != Some(seat) => Err(Illegal::NotYourTurn),
            Stage::Playing if self.round.is_none() => {
                let order = self.order();
                Ok(order.parts(self.check_move(seat, cards)?).map(|part| order.sorted(part.cards)).collect())
            }
            _ => self.check_move(seat, cards).map(|_| Vec::new()),
        }
    }

    /// What follows from a refusal by [`Table::judge`]: nothing, a counted foul, or a forfeited hand.
    pub fn foul(&self, seat: Seat, illegal: Illegal) -> Vec<Fact> {
        if illegal.is_foul() { self.fault(seat, illegal.code()) } else { Vec::new() }
    }

    /// What follows from a foul that the caller names with `code`, such as a bot's crash.
    pub fn fault(&self, seat: Seat, code: &str) -> Vec<Fact> {
        if self.rules.fouls == Fouls::Forfeit {
            self.forfeit(seat, code)
        } else {
            vec![Fact::Foul(seat, code.to_owned())]
        }
    }

    /// A foul that ends the hand whatever the rules say, as if the other side had won every point.
    pub fn forfeit(&self, seat: Seat, code: &str) -> Vec<Fact> {
        let points = if self.attacks(seat) { 0 } else { Cards::pack(self.rules.decks).points() };
        [Fact::Foul(seat, code.to_owned())].into_iter().chain(self.score(points, None, Some(seat))).collect()
    }

    /// Whether the only answer owed at `turn` was a pass or a `ready`, so that a late default is harmless.
    fn was_idle(&self, turn: u32) -> bool {
        let in_deal = (self.opening.idle_since..=self.deal_ended.unwrap_or(self.turn)).contains(&turn);
        in_deal || (self.stage == Stage::Over && turn == self.turn)
    }

    fn declare(&self, seat: Seat, cards: &[Card], turn: Option<u32>) -> Result<Vec<Fact>, Illegal> {
        if turn.is_some_and(|turn| turn < self.opening.turn) {
            return Err(Illegal::BadDeclaration("that turn belongs to an earlier deal"));
        }
        let level = self.opening.level();
        let shown = Declaration::judge(&self.rules, level, self.declaration.as_ref(), seat, self.held[seat], cards)?;
        if !matches!(self.stage, Stage::Dealing | Stage::Window) {
            return Err(Illegal::BadDeclaration("the deal is over, and it is too late to declare"));
        }
        let (trump, banker) = (shown.trump(), self.banker.unwrap_or(seat));
        let mut facts = vec![Fact::Declared(shown)];
        if self.rules.decks == 1 {
            facts.push(Fact::TrumpSet { trump, level, banker, turned: Vec::new() });
            if self.stage == Stage::Window {
                facts.extend(self.after(&facts).advance());
            }
        }
        Ok(facts)
    }

    fn after(&self, facts: &[Fact]) -> Table {
        let mut table = self.clone();
        facts.iter().for_each(|fact| table.apply(fact));
        table
    }

    fn check_move(&self, seat: Seat, cards: &[Card]) -> Result<Cards, Illegal> {
        let hand = self.held[seat];
        match &self.round {
            _ if self.stage == Stage::Burying => {
                let (buried, size) = (hand.pick(cards).map_err(Illegal::NotInHand)?, self.rules.kitty_size());
                if buried.len() == size { Ok(buried) } else { Err(Illegal::WrongCount(size)) }
            }
            None => self.order().check_lead(&self.rules, hand, cards),
            Some(round) => Duty::of(&round.trick, self.rules.follow, hand).check(hand, cards),
        }
    }

    fn play(&self, seat: Seat, cards: Cards) -> Vec<Fact> {
        let order = self.order();
        let Some(mut trick) = self.round.map(|round| round.trick) else {
            let led = order.settle_lead(&self.rules, cards, &[1, 2, 3].map(|places| self.held[seat.after(places)]));
            let failed = (led.cards != cards).then(|| Fact::ThrowFailed {
                seat,
                cards: order.sorted(cards),
                penalty: led.penalty,
            });
            return failed.into_iter().chain([Fact::Played(seat, order.sorted(led.cards))]).collect();
        };
        trick.add(cards);
        let mut facts = vec![Fact::Played(seat, order.sorted(cards))];
        if trick.to_act().is_none() {
            facts.push(Fact::TrickWon(trick.winner(), trick.points()));
            if self.held[seat] == cards {
                let taken = Some(&trick).filter(|trick| self.attacks(trick.winner()));
                facts.extend(self.score(self.points + taken.map_or(0, Trick::points), taken, None));
            }
        }
        facts
    }

    /// Ends the hand with the attackers on `points`, and having `taken` the last trick or not.
    fn score(&self, points: i32, taken: Option<&Trick>, forfeited_by: Option<Seat>) -> Vec<Fact> {
        let rules = &self.rules;
        let ending =
            Ending { points, kitty_points: self.kitty.points(), kitty_won_with: taken.map(|trick| *trick.shape()) };
        let (before, total) = (self.opening.levels, ending.total(rules));
        let score = Score::of(rules, before, self.banker.unwrap_or(self.leader), total);
        let result = HandResult {
            points,
            kitty: self.order().sorted(self.kitty),
            kitty_points: ending.kitty_points,
            multiplier: ending.multiplier(rules),
            total,
            held: score.held,
            rise: score.levels[score.next_banker].index() - before[score.next_banker].index(),
            levels: score.levels.as_slice().to_vec(),
            next_banker: score.next_banker,
            forfeited_by,
            record: self.opening.deal.record.clone(),
        };
        let over = score.winners(rules, self.opening.hand_no).map(Fact::MatchOver);
        [Fact::Scored(Box::new(result))].into_iter().chain(over).collect()
    }
}
