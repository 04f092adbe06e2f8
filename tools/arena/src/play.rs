//! Playing one hand.

use std::time::{Duration, Instant};

use paizhuo_protocol::HandRecord;
use paizhuo_shengji::{
    Answer, Ask, BySeat, Deal, Dealing, End, Event, Fact, Opening, Rank, Rules, Score, Seat, StartLevel, Table, Viewer,
    Waiting,
};
use paizhuo_shengji_ai::{Level, Situation, choose};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha12Rng;

use super::{
    Arena, Entrant,
    entrant::Kind,
    outside::{Fault, Outside},
};

/// Each deal numbers its turns in a range of its own, so that a bot never sees one twice.
const TURNS_A_DEAL: u32 = 2000;

pub enum Player<'a> {
    Random,
    Ai(Level),
    Outside(Box<Outside<'a>>),
}

impl<'a> Player<'a> {
    pub fn new(arena: &'a Arena, seating: &BySeat<&'a Entrant>, seat: Seat) -> Player<'a> {
        match &seating[seat].kind {
            Kind::Random => Player::Random,
            Kind::Ai(level) => Player::Ai(*level),
            Kind::Command(command) => Player::Outside(Box::new(Outside::new(arena, seating, seat, command))),
        }
    }
}

/// A finished hand. What belongs to a side is listed for the first rival and then the second.
#[derive(Default)]
pub struct Played {
    /// The levels that the first rival won, or lost.
    pub levels: i32,
    /// The number of buries and plays, and the time that they took.
    pub moves: [(u32, Duration); 2],
    /// Each foul's side and what it was.
    pub fouls: Vec<(usize, String)>,
    pub record: Option<HandRecord>,
}

pub struct Hand {
    pub table: Table,
    pub facts: Vec<Fact>,
}

impl Hand {
    /// Hands here belong to no match, so none ends one.
    pub fn apply(&mut self, facts: Vec<Fact>) {
        for fact in facts.into_iter().filter(|fact| !matches!(fact, Fact::MatchOver(_))) {
            self.table.apply(&fact);
            self.facts.push(fact);
        }
    }

    /// What `seat` is told of the facts from number `first` on.
    pub fn events(&self, seat: Seat, first: usize) -> impl Iterator<Item = Event> {
        self.facts[first..].iter().filter_map(move |fact| fact.seen_by(Viewer::Seat(seat)))
    }

    pub fn play_default(&mut self, seat: Seat) {
        self.apply(self.table.judge(seat, Answer::Default, None, Dealing::Lockstep).unwrap_or_default());
    }
}

/// Stream 0 of a deal shuffles, and each seat has another.
fn stream(arena: &Arena, deal: u32, stream: usize) -> ChaCha12Rng {
    let mut rng = ChaCha12Rng::seed_from_u64(arena.seed);
    rng.set_stream(u64::from(deal) << 8 | stream as u64);
    rng
}

/// The number of levels is odd, so every level meets every banker.
fn rules_for(arena: &Arena, deal: u32) -> Rules {
    let mut rules = arena.settings.rules.clone();
    let levels: Vec<Rank> = Rank::all().filter(|&level| rules.end == End::HoldA || level < Rank::KING).collect();
    if !arena.fixed_level {
        rules.start_level = StartLevel::All(levels[deal as usize % levels.len()]);
    }
    if !arena.fixed_banker {
        rules.first_banker = Some(Seat::EAST.after(deal as usize));
    }
    rules
}

/// What a built-in player keeps during a hand.
struct Memory {
    rng: ChaCha12Rng,
    events: Vec<Event>,
    read: usize,
}

fn built_in(level: Option<Level>, memory: &mut Memory, hand: &mut Hand, seat: Seat) -> Result<(), Fault> {
    let prompt = if level.is_some() { Table::short_prompt } else { Table::prompt };
    let Some(prompt) = prompt(&hand.table, seat, Dealing::Lockstep) else { return Ok(()) };
    let cards = match level {
        None => prompt.options.choose(&mut memory.rng).unwrap_or(&prompt.default).clone(),
        Some(level) => {
            memory.events.extend(hand.events(seat, memory.read));
            memory.read = hand.facts.len();
            let (rules, view) = (hand.table.rules(), &hand.table.view(Some(seat)));
            choose(level, &Situation { rules, view, events: &memory.events, prompt: &prompt }, memory.rng.next_u64())
        }
    };
    let judged = hand.table.judge(seat, Answer::Cards(prompt.ask, &cards), None, Dealing::Lockstep);
    hand.apply(judged.map_err(|illegal| Fault::new(illegal.code(), illegal.to_string()))?);
    Ok(())
}

/// Plays deal number `deal`. With `swap` 0 the first rival has seats 0 and 2, and with 1 the others.
pub fn play(arena: &Arena, deal: u32, swap: usize, seating: &BySeat<&Entrant>, players: &mut BySeat<Player>) -> Played {
    let (rules, mut shuffles) = (rules_for(arena, deal), stream(arena, deal, 0));
    let mut shuffle = || {
        let mut shuffled = Deal::shuffled(&rules, &mut shuffles);
        shuffled.record.replace_range(..1, &swap.to_string());
        shuffled
    };
    let opening = Opening::first(&rules, shuffle(), deal * TURNS_A_DEAL).numbered(deal + 1);
    let mut hand =
        Hand { table: Table::open(rules.clone(), opening.clone()), facts: vec![Fact::Opened(opening.into())] };
    let memory = |seat: Seat| Memory { rng: stream(arena, deal, 1 + seat.index()), events: Vec::new(), read: 0 };
    let (mut memories, mut played) = (BySeat::from_fn(memory), Played::default());
    let (banker, side) = (rules.first_banker.unwrap_or(Seat::EAST), |seat: Seat| (seat.index() + swap) % 2);
    outsiders(players, |_, outside| outside.begin_hand());

    let result = loop {
        let mut seats = (0..4).map(|places| banker.after(places));
        let Some((seat, ask)) = seats.find_map(|seat| Some((seat, hand.table.asks(seat, Dealing::Lockstep)?))) else {
            match hand.facts.last() {
                Some(Fact::Scored(result)) => break result.clone(),
                _ if hand.table.waiting() != Waiting::Shuffle => hand.apply(hand.table.advance()),
                _ => hand.apply(vec![Fact::Opened(hand.table.next_opening(shuffle()).into())]),
            }
            continue;
        };
        let (began, first_fact) = (Instant::now(), hand.facts.len());
        let outcome = match &mut players[seat] {
            Player::Random => built_in(None, &mut memories[seat], &mut hand, seat),
            Player::Ai(level) => built_in(Some(*level), &mut memories[seat], &mut hand, seat),
            Player::Outside(outside) => outside.answer(&mut hand),
        };
        if ask != Ask::Declare {
            let (count, time) = &mut played.moves[side(seat)];
            (*count, *time) = (*count + 1, *time + began.elapsed());
        }
        played.fouls.extend(hand.facts[first_fact..].iter().filter_map(|fact| match fact {
            Fact::Foul(_, code) => Some((side(seat), code.clone())),
            _ => None,
        }));
        if let Err(fault @ Fault { code, absent, .. }) = outcome {
            played.fouls.push((side(seat), fault.to_string()));
            hand.apply(if absent { hand.table.forfeit(seat, code) } else { hand.table.fault(seat, code) });
            hand.play_default(seat);
        }
    };
    outsiders(players, |seat, outside| {
        played.fouls.extend(outside.end_hand(&mut hand).err().map(|fault| (side(seat), fault.to_string())));
    });

    // The margin counts in full, even where the end of a match would have stopped the rise.
    let rise = Score::of(&rules, BySeat::from_fn(|_| Rank::TWO), banker, result.total).rise.max(1) as i32;
    played.levels = if side(result.next_banker) == 0 { rise } else { -rise };
    played.record = arena.keep_records.then(|| record(arena, &hand, seating));
    played
}

fn outsiders<'a>(players: &mut BySeat<Player<'a>>, mut visit: impl FnMut(Seat, &mut Outside<'a>)) {
    for seat in Seat::all() {
        if let Player::Outside(outside) = &mut players[seat] {
            visit(seat, outside);
        }
    }
}

/// Like a room's, it begins with the deal that was played, and not with any that were thrown in.
fn record(arena: &Arena, hand: &Hand, seating: &BySeat<&Entrant>) -> HandRecord {
    let first = hand.facts.iter().rposition(|fact| matches!(fact, Fact::Opened(_))).unwrap_or(0);
    HandRecord {
        format: HandRecord::FORMAT,
        game: arena.settings.game,
        rules: hand.table.rules().clone(),
        names: seating.as_slice().iter().map(|entrant| entrant.name()).collect(),
        events: hand.facts[first..].iter().filter_map(|fact| fact.seen_by(Viewer::Record)).collect(),
    }
}
