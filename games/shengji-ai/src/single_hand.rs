//! A hand that is played outside any match, and the built-in players at it. The arena and `paizhuo-env` both play these.

use std::str::FromStr;

use paizhuo_shengji::{
    Answer, Ask, Deal, Dealing, End, Event, Fact, HandResult, Illegal, Opening, PerSeat, Prompt, Rank, Rules, Seat,
    Settlement, Sides, Suit, Table, Trump, Viewer, Waiting,
};
use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{Level, Situation, think};

/// A table, with all that has been applied to it, including any deals that were thrown in.
#[derive(Clone)]
pub struct Hand {
    pub table: Table,
    pub facts: Vec<Fact>,
    /// What each seat has been told of the latest deal, and how many of the facts that covers.
    told: PerSeat<(Vec<Event>, usize)>,
}

impl Hand {
    pub fn open(rules: Rules, opening: Opening) -> Hand {
        let told = PerSeat::new(rules.ring());
        Hand { table: Table::open(rules, opening.clone()), facts: vec![Fact::Opened(opening.into())], told }
    }

    /// There is no match, so its end is ignored.
    pub fn apply(&mut self, facts: Vec<Fact>) {
        for fact in facts.into_iter().filter(|fact| !matches!(fact, Fact::MatchOver(_))) {
            self.table.apply(&fact);
            self.facts.push(fact);
        }
    }

    /// The seat that must answer next. In the closing window, the seats are asked from the banker on.
    pub fn asked(&self) -> Option<(Seat, Ask)> {
        let rules = self.table.rules();
        let mut seats = rules.ring().seats_from(rules.first_banker.unwrap_or(Seat::FIRST));
        seats.find_map(|seat| Some((seat, self.table.asks(seat, Dealing::Lockstep)?)))
    }

    /// The dealer's next step, while nobody is asked. A deal that was thrown in is followed by a new `shuffle`.
    pub fn deal_on(&mut self, shuffle: impl FnOnce() -> Deal) {
        self.apply(match self.table.waiting() {
            Waiting::Shuffle => vec![Fact::Opened(self.table.next_opening(shuffle()).into())],
            _ => self.table.advance(),
        });
    }

    /// How the hand ended, and what each seat won: levels, or in `sandaha` its gain. A loss is negative.
    pub fn outcome(&self) -> Option<(&HandResult, PerSeat<i32>)> {
        let Some(Fact::Scored(result)) = self.facts.last() else { return None };
        let Event::HandStarted { levels, .. } = self.facts[0].seen_by(Viewer::Record)? else { return None };
        Some((result, winnings(self.table.rules(), &levels, result)))
    }

    /// What `seat` is told of the facts from number `first` on.
    pub fn events(&self, seat: Seat, first: usize) -> impl Iterator<Item = Event> {
        self.facts[first..].iter().filter_map(move |fact| fact.seen_by(Viewer::Seat(seat)))
    }

    /// What `seat` has been told of the latest deal. It reads only the facts that are new to it.
    pub fn told(&mut self, seat: Seat) -> (&Table, &[Event]) {
        let (events, read) = &mut self.told[seat];
        for fact in &self.facts[std::mem::replace(read, self.facts.len())..] {
            if matches!(fact, Fact::Opened(_)) {
                events.clear();
            }
            events.extend(fact.seen_by(Viewer::Seat(seat)));
        }
        (&self.table, events)
    }

    /// As in a room, a record begins with the deal that was played, and leaves out any that were thrown in.
    pub fn record(&self) -> Vec<Event> {
        self.facts[self.latest_deal()..].iter().filter_map(|fact| fact.seen_by(Viewer::Record)).collect()
    }

    /// The number of the fact that opened the latest deal.
    pub fn latest_deal(&self) -> usize {
        self.facts.iter().rposition(|fact| matches!(fact, Fact::Opened(_))).unwrap_or(0)
    }

    pub fn answer(&mut self, seat: Seat, answer: Answer) -> Result<(), Illegal> {
        self.table.judge(seat, answer, None, Dealing::Lockstep).map(|facts| self.apply(facts))
    }

    pub fn play_default(&mut self, seat: Seat) {
        self.answer(seat, Answer::Default).unwrap_or_default();
    }
}

/// A player that needs no program of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    /// Takes any listed option.
    Random,
    Ai(Level),
}

impl BuiltIn {
    pub const NAMED: [(&str, BuiltIn); 4] = [
        ("random", BuiltIn::Random),
        ("easy", BuiltIn::Ai(Level::Easy)),
        ("normal", BuiltIn::Ai(Level::Normal)),
        ("hard", BuiltIn::Ai(Level::Hard)),
    ];

    pub fn name(self) -> &'static str {
        BuiltIn::NAMED.into_iter().find(|&(_, player)| player == self).map_or("", |(name, _)| name)
    }

    /// Answers the prompt of `seat`, if it has one, and applies the move. As in a timed deal, any seat may declare.
    pub fn make_move(self, hand: &mut Hand, seat: Seat, rng: &mut impl Rng) -> Result<(), Illegal> {
        let BuiltIn::Ai(level) = self else {
            let Some(prompt) = hand.table.prompt(seat, Dealing::Timed) else { return Ok(()) };
            return hand.answer(seat, random_answer(&prompt, rng));
        };
        let Some(prompt) = hand.table.short_prompt(seat, Dealing::Timed) else { return Ok(()) };
        let (table, events) = hand.told(seat);
        let situation = Situation { rules: table.rules(), view: &table.view(Some(seat)), events, prompt: &prompt };
        let thought = think(level, &situation, rng.next_u64(), &|| false);
        hand.answer(seat, thought.answer(prompt.ask))
    }
}

impl FromStr for BuiltIn {
    type Err = String;

    fn from_str(typed: &str) -> Result<BuiltIn, String> {
        let found = BuiltIn::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()));
        let names = || BuiltIn::NAMED.map(|(name, _)| name).join(", ");
        found.map(|(_, player)| player).ok_or_else(|| format!("{typed:?} is no built-in player: they are {}", names()))
    }
}

/// It passes half of its turns to bid, or it would bank nearly every hand. It never surrenders.
fn random_answer<'a>(prompt: &'a Prompt, rng: &mut impl Rng) -> Answer<'a> {
    match prompt.ask {
        Ask::Bid => Answer::Bid(prompt.bids.choose(rng).copied().filter(|_| rng.random())),
        Ask::NameTrump => {
            let suit = Suit::ALL.get(rng.random_range(0..=Suit::ALL.len()));
            Answer::NameTrump(Some(suit.copied().map_or(Trump::None, Trump::Suit)))
        }
        ask => Answer::Cards(ask, prompt.options.choose(rng).unwrap_or(&prompt.default)),
    }
}

/// The levels at which a hand can be played.
pub fn playable_levels(rules: &Rules) -> Vec<Rank> {
    Rank::all().filter(|&level| rules.end == End::HoldA || level < Rank::KING).collect()
}

fn winnings(rules: &Rules, start_levels: &[Rank], result: &HandResult) -> PerSeat<i32> {
    let sides = result.bankers.iter().copied().fold(rules.sides(result.bankers[0]), Sides::with);
    PerSeat::from_fn(rules.ring(), |seat| {
        let worth = match &result.gains {
            Some(gains) => gains[seat.index()].abs(),
            None => full_rise(rules, sides, result.total) + hook_drop(start_levels, result),
        };
        if sides.attacks(seat) == result.held { -worth } else { worth }
    })
}

/// The hand is scored again from the lowest level, so that the end of a match never cuts the rise short.
fn full_rise(rules: &Rules, sides: Sides, total: i32) -> i32 {
    let lowest = PerSeat::from_fn(rules.ring(), |_| Rank::TWO);
    Settlement::of(rules, &lowest, sides, total).rise.max(1) as i32
}

/// How many levels a hook cost the bankers. All who are hooked fall from the same level, and as far.
fn hook_drop(start_levels: &[Rank], result: &HandResult) -> i32 {
    let drop = |seat: &Seat| start_levels[seat.index()].index() - result.levels[seat.index()].index();
    result.hooked.first().map_or(0, drop).into()
}
