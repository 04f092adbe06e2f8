//! Playing one hand, from the shuffle to the score.

use std::time::{Duration, Instant};

use paizhuo_protocol::HandRecord;
use paizhuo_shengji::{Answer, Ask, Deal, Dealing, Fact, HandResult, Opening, PerSeat, Rules, Seat, StartLevel, Teams};
use paizhuo_shengji_ai::{
    Situation,
    single_hand::{BuiltIn, Hand, playable_levels},
};
use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;

use crate::{
    botzone::{BotzoneBot, Launch, Replaced},
    config::Config,
    entrant::{Entrant, Kind},
    external::ExternalBot,
    fault::Fault,
};

/// Each deal numbers its turns in a range of its own, so that a bot never sees one twice.
const TURNS_PER_DEAL: u32 = 2000;

/// How a hand went. The two rivals are numbered 0 and 1.
pub struct Outcome {
    /// What each seat won: levels, or in `sandaha` its gain. A loss is negative.
    pub scores: PerSeat<i32>,
    /// For each rival, the number of moves other than declarations, and the time that they took.
    pub moves: [(u32, Duration); 2],
    /// The rival that made each foul, and what it was.
    pub fouls: Vec<(usize, String)>,
    pub replaced: [Replaced; 2],
    pub record: Option<HandRecord>,
}

/// Whoever answers one seat's prompts.
enum Player<'a> {
    BuiltIn(BuiltIn),
    External(Box<ExternalBot<'a>>),
    Botzone(Box<BotzoneBot>),
}

/// Two rivals in their seats. The same players play one deal after another.
pub struct Seating<'a> {
    config: &'a Config,
    /// Which hand of each pair is played here, from 0.
    number: usize,
    /// The rival in each seat.
    lineup: PerSeat<usize>,
    entrants: PerSeat<&'a Entrant>,
    players: PerSeat<Player<'a>>,
}

impl<'a> Seating<'a> {
    pub fn new(config: &'a Config, rivals: [&'a Entrant; 2], number: usize, lineup: PerSeat<usize>) -> Seating<'a> {
        let ring = config.settings.rules.ring();
        let entrants = PerSeat::from_fn(ring, |seat| rivals[lineup[seat]]);
        let players = PerSeat::from_fn(ring, |seat| match &entrants[seat].kind {
            Kind::BuiltIn(player) => Player::BuiltIn(*player),
            Kind::Command(command) => Player::External(Box::new(ExternalBot::new(config, &entrants, seat, command))),
            Kind::Botzone(command) => Player::Botzone(Box::new(BotzoneBot::new(Launch {
                command: command.clone(),
                log: Some(config.logs.join(entrants[seat].log_name())),
                seed: config.bot_seed(seat),
                move_time: config.move_time,
                stopping: config.stopping.clone(),
            }))),
        });
        Seating { config, number, lineup, entrants, players }
    }

    /// Plays deal number `deal`.
    pub fn play(&mut self, deal: u32) -> Outcome {
        let Seating { config, number, .. } = *self;
        let rules = rules_for(config, deal);
        let ring = rules.ring();
        let mut shuffle_rng = rng_for(config, deal, 0);
        let mut shuffle = || {
            let mut shuffled = Deal::shuffled(&rules, &mut shuffle_rng);
            // The hands of a pair need different ids.
            shuffled.record.replace_range(..1, &number.to_string());
            shuffled
        };
        let opening = Opening::first(&rules, shuffle(), deal * TURNS_PER_DEAL).numbered(deal + 1);
        let mut hand = Hand::open(rules.clone(), opening);
        let mut rngs = PerSeat::from_fn(ring, |seat| rng_for(config, deal, 1 + seat.index()));
        let mut outcome = Outcome {
            scores: PerSeat::from_fn(ring, |_| 0),
            moves: Default::default(),
            fouls: Vec::new(),
            replaced: Default::default(),
            record: None,
        };
        self.each_external_bot(|_, bot| bot.begin_hand());

        outcome.scores = loop {
            match (hand.asked(), hand.outcome()) {
                (Some((seat, ask)), _) => self.take_turn(&mut hand, seat, ask, &mut rngs[seat], &mut outcome),
                (None, Some((result, won))) => break scores(&rules, result, won, &self.lineup),
                (None, None) => hand.deal_on(&mut shuffle),
            }
        };
        self.each_external_bot(|rival, bot| {
            outcome.fouls.extend(bot.end_hand(&mut hand).err().map(|fault| (rival, fault.to_string())));
        });
        for seat in ring.seats() {
            if let Player::Botzone(bot) = &mut self.players[seat] {
                outcome.replaced[self.lineup[seat]] += bot.end_hand();
            }
        }
        outcome.record = config.keep_records.then(|| self.record(&hand));
        outcome
    }

    /// Ends the external bots' processes. The next deal starts new ones.
    pub fn stop_bots(&mut self) {
        self.each_external_bot(|_, bot| bot.stop());
    }

    /// Has `seat` answer its prompt, and notes the time that it took and its fouls.
    fn take_turn(&mut self, hand: &mut Hand, seat: Seat, ask: Ask, rng: &mut ChaCha12Rng, outcome: &mut Outcome) {
        let rival = self.lineup[seat];
        let began = Instant::now();
        let first_fact = hand.facts.len();
        let moved = match &mut self.players[seat] {
            Player::BuiltIn(player) => player.make_move(hand, seat, rng).map_err(Fault::from),
            Player::External(bot) => bot.make_move(hand),
            Player::Botzone(bot) => botzone_move(bot, hand, seat),
        };
        if ask != Ask::Declare {
            let (count, time) = &mut outcome.moves[rival];
            *count += 1;
            *time += began.elapsed();
        }
        outcome.fouls.extend(hand.facts[first_fact..].iter().filter_map(|fact| match fact {
            Fact::Foul(_, code) => Some((rival, code.clone())),
            _ => None,
        }));
        if let Err(fault) = moved {
            outcome.fouls.push((rival, fault.to_string()));
            let table = &hand.table;
            hand.apply(if fault.forfeits { table.forfeit(seat, fault.code) } else { table.fault(seat, fault.code) });
            hand.play_default(seat);
        }
    }

    /// Visits each external bot, with the number of its rival.
    fn each_external_bot(&mut self, mut visit: impl FnMut(usize, &mut ExternalBot<'a>)) {
        for seat in self.config.settings.rules.ring().seats() {
            if let Player::External(bot) = &mut self.players[seat] {
                visit(self.lineup[seat], bot);
            }
        }
    }

    fn record(&self, hand: &Hand) -> HandRecord {
        HandRecord {
            format: HandRecord::FORMAT,
            game: self.config.settings.game,
            rules: hand.table.rules().clone(),
            names: self.entrants.as_slice().iter().map(|entrant| entrant.name()).collect(),
            events: hand.record(),
            duplicate: None,
            day: None,
        }
    }
}

fn botzone_move(bot: &mut BotzoneBot, hand: &mut Hand, seat: Seat) -> Result<(), Fault> {
    let Some(prompt) = &hand.table.short_prompt(seat, Dealing::Lockstep) else { return Ok(()) };
    let (table, events) = hand.told(seat);
    let cards = bot.answer(&Situation { rules: table.rules(), view: &table.view(Some(seat)), events, prompt })?;
    Ok(hand.answer(seat, Answer::Cards(prompt.ask, &cards))?)
}

/// A rival that forfeits loses in all its seats, whichever side they were on.
fn scores(rules: &Rules, result: &HandResult, won: PerSeat<i32>, lineup: &PerSeat<usize>) -> PerSeat<i32> {
    let Some(by) = result.forfeited_by else { return won };
    PerSeat::from_fn(rules.ring(), |seat| if lineup[by] == lineup[seat] { -won[seat].abs() } else { won[seat].abs() })
}

/// A deal's random numbers. Stream 0 is for the shuffle, and stream `1 + seat` is for that seat's player.
fn rng_for(config: &Config, deal: u32, stream: usize) -> ChaCha12Rng {
    let mut rng = ChaCha12Rng::seed_from_u64(config.seed);
    rng.set_stream(u64::from(deal) << 8 | stream as u64);
    rng
}

/// The deals cycle through the levels and the bankers. There are 11 or 13 levels, and both are primes, so every level
/// is played with every banker. A game with an auction has neither to choose.
fn rules_for(config: &Config, deal: u32) -> Rules {
    let mut rules = config.settings.rules.clone();
    if rules.teams == Teams::Solo {
        return rules;
    }
    let levels = playable_levels(&rules);
    if !config.fixed_level {
        rules.start_level = StartLevel::All(levels[deal as usize % levels.len()]);
    }
    if !config.fixed_banker {
        rules.first_banker = Some(rules.ring().after(Seat::FIRST, deal as usize));
    }
    rules
}
