//! What a seat knows, as numbers. It is made from the seat's view and events alone, so it can hold no hidden card.

use paizhuo_shengji::{Ask, Call, CardSet, Phase, Rules, Seat, View};

use crate::{
    action::TRUMPS,
    history::{History, SEATS},
    selection::{Selection, order_in, trump_in},
};

/// Raise it when a field or an action changes its place or its meaning.
pub const VERSION: u32 = 1;

const CARDS: usize = 54;
/// Diamonds, clubs, hearts, spades, and trumps.
const SUITS: usize = 5;

macro_rules! fields {
    ($($(#[$doc:meta])* $name:ident: $shape:expr,)*) => {
        #[derive(Clone, Copy)]
        #[allow(non_camel_case_types, reason = "these are their names in Python")]
        enum Field {
            $($(#[$doc])* $name,)*
        }

        const SHAPES: &[(&str, &[usize])] = &[$((stringify!($name), &$shape),)*];
    };
}

// Seats are counted from the observer's, in the order of play. Those that the table lacks are all zeros.
fields! {
    /// The copies of each card in the hand, those chosen included.
    hand: [CARDS],
    /// The cards of the move so far. In a call, the card whose copy comes next.
    chosen: [CARDS],
    /// The cards that aren't in the hand, played, or in `kitty`.
    unseen: [CARDS],
    /// What this seat buried, unless another has retaken it.
    kitty: [CARDS],
    /// The suit that each card follows, from 0 to 4.
    suit: [CARDS],
    /// Each card's rank within that suit, from 0 to 17. A tractor's steps are consecutive.
    step: [CARDS],
    /// The standing declaration.
    declaration: [CARDS],
    /// The play that is winning this trick.
    to_beat: [CARDS],
    /// By copy and card: 1 for a call that is open or being made, and 2 for one that has been played.
    called: [4, CARDS],
    /// All that each seat has played, this trick included.
    played: [SEATS, CARDS],
    /// Each seat's play in this trick.
    trick: [SEATS, CARDS],
    /// What each seat has shown and not played: by a declaration, a turned kitty or a failed throw. It may be buried.
    shown: [SEATS, CARDS],
    /// 1 where a seat has failed to follow a suit.
    void: [SEATS, SUITS],
    /// 1 for each seat that the table has.
    seated: [SEATS],
    /// How many cards each seat holds.
    counts: [SEATS],
    /// The points in each seat's tricks.
    captured: [SEATS],
    /// Each seat's level, from 0 for the two to 12 for the ace.
    levels: [SEATS],
    /// Each seat's latest bid, -1 once it has passed, and otherwise 0.
    bids: [SEATS],
    /// 1 for the banker.
    banker: [SEATS],
    /// 1 for each seat that is known to be on the banker's side.
    bankers: [SEATS],
    /// 1 for the seat of the standing declaration.
    declarer: [SEATS],
    /// 1 for the seat that led this trick.
    leader: [SEATS],
    /// 1 for the seat that is winning it.
    winning: [SEATS],
    /// 1 for what the seat is asked: declare, retake, bid, name trumps, bury, call, lead or follow.
    ask: [8],
    /// 1 for the trump suit, or else the declared one: diamonds, clubs, hearts, spades or none.
    trump: [5],
    /// 1 for the suit that was led.
    led: [SUITS],
    /// The hand's level, from 0 for the two.
    level: [],
    /// The points of the seats that aren't in `bankers`.
    points: [],
    /// The total that the attackers need. In an auction it is the lowest bid so far.
    target: [],
    /// How many more cards a bury or a follow needs, or how many more calls.
    missing: [],
    /// The number of decks.
    decks: [],
}

/// Where each field starts, and then the size of the whole.
const STARTS: [usize; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut field = 0;
    while field < SHAPES.len() {
        starts[field + 1] = starts[field]
            + match *SHAPES[field].1 {
                [rows, columns] => rows * columns,
                [length] => length,
                _ => 1,
            };
        field += 1;
    }
    starts
};

pub const SIZE: usize = STARTS[SHAPES.len()];

/// Each field's name, start and shape.
pub fn fields() -> impl Iterator<Item = (&'static str, usize, &'static [usize])> {
    SHAPES.iter().zip(STARTS).map(|(&(name, shape), start)| (name, start, shape))
}

/// The part of an observation that stays the same while a move is chosen.
#[derive(Clone)]
pub(crate) struct Observation {
    numbers: Vec<i16>,
    is_retake: bool,
    is_lead: bool,
}

impl Observation {
    pub fn new(rules: &Rules, seat: Seat, view: &View, history: &History) -> Observation {
        let mut numbers = vec![0; SIZE];
        let seats = rules.ring().size();
        let mut writer = Writer { numbers: &mut numbers, seats, observer: seat.index() };
        let played = writer.write_history(rules, history);
        writer.write_cards(rules, view, played);
        writer.write_seats(rules, view);
        writer.write_trick(rules, view);
        Observation { numbers, is_retake: view.retaking, is_lead: view.trick.is_empty() }
    }

    /// Appends the whole observation, with the seat's move so far if it is making one.
    pub fn append_to(&self, out: &mut Vec<i16>, selection: Option<&Selection>) {
        let start = out.len();
        out.extend_from_slice(&self.numbers);
        let Some(selection) = selection.filter(|selection| selection.command.is_none()) else { return };
        let mut writer = Writer { numbers: &mut out[start..], seats: 1, observer: 0 };
        let ask = match selection.ask() {
            Ask::Declare => usize::from(self.is_retake),
            Ask::Bid => 2,
            Ask::NameTrump => 3,
            Ask::Bury => 4,
            Ask::Call => 5,
            _ => 7 - usize::from(self.is_lead),
        };
        writer.set(Field::ask, ask, 1);
        writer.set(Field::missing, 0, selection.missing().unwrap_or(0) as i32);
        writer.cards(Field::chosen, 0, selection.chosen);
        writer.calls(&selection.calls);
    }
}

struct Writer<'a> {
    numbers: &'a mut [i16],
    seats: usize,
    observer: usize,
}

impl Writer<'_> {
    /// Gives all the cards that have been played.
    fn write_history(&mut self, rules: &Rules, history: &History) -> CardSet {
        let mut played = CardSet::EMPTY;
        for (seat, seen) in rules.ring().seats().zip(&history.seats) {
            let place = self.place(seat);
            self.cards(Field::played, place, seen.played);
            self.cards(Field::shown, place, seen.shown);
            self.set(Field::bids, place, seen.bid);
            (0..SUITS).for_each(|suit| self.set(Field::void, place * SUITS + suit, seen.void[suit].into()));
            played += seen.played;
        }
        played
    }

    fn write_cards(&mut self, rules: &Rules, view: &View, played: CardSet) {
        let order = order_in(rules, view);
        let hand = CardSet::from(view.hand.as_slice());
        // Until the bury, the view's kitty is part of the hand.
        let has_buried = view.retaking || !matches!(view.phase, Phase::Naming | Phase::Burying);
        let kitty = view.kitty.as_deref().filter(|_| has_buried).map(CardSet::from).unwrap_or_default();
        self.cards(Field::hand, 0, hand);
        self.cards(Field::kitty, 0, kitty);
        self.cards(Field::unseen, 0, rules.pack() - hand - kitty - played);
        for card in <CardSet>::pack(1).held(1) {
            self.set(Field::suit, card.index(), order.group(card).index() as i32);
            self.set(Field::step, card.index(), order.step(card).into());
        }
        if let Some(declaration) = &view.declaration {
            self.cards(Field::declaration, 0, declaration.cards.as_slice().into());
            self.mark(Field::declarer, declaration.seat);
        }
        self.calls(&view.calls);
        TRUMPS
            .iter()
            .position(|&trump| Some(trump) == trump_in(view))
            .inspect(|&trump| self.set(Field::trump, trump, 1));
        self.set(Field::level, 0, view.level.index().into());
        self.set(Field::decks, 0, rules.decks.into());
    }

    fn write_seats(&mut self, rules: &Rules, view: &View) {
        let seats = rules.ring().seats().zip(&view.counts).zip(&view.captured).zip(&view.levels);
        for (((seat, &count), &captured), level) in seats {
            let place = self.place(seat);
            self.set(Field::seated, place, 1);
            self.set(Field::counts, place, count.into());
            self.set(Field::captured, place, captured);
            self.set(Field::levels, place, level.index().into());
        }
        view.banker.into_iter().for_each(|seat| self.mark(Field::banker, seat));
        view.bankers.iter().for_each(|&seat| self.mark(Field::bankers, seat));
        self.set(Field::points, 0, view.points);
        self.set(Field::target, 0, view.bid.map_or(rules.threshold(), |bid| bid.points));
    }

    fn write_trick(&mut self, rules: &Rules, view: &View) {
        let Some(lead) = view.trick.first() else { return };
        self.mark(Field::leader, lead.seat);
        lead.cards.first().inspect(|&&card| self.set(Field::led, order_in(rules, view).group(card).index(), 1));
        for play in &view.trick {
            let cards = play.cards.as_slice().into();
            self.cards(Field::trick, self.place(play.seat), cards);
            if Some(play.seat) == view.winning {
                self.mark(Field::winning, play.seat);
                self.cards(Field::to_beat, 0, cards);
            }
        }
    }

    /// How many places after the observer `seat` sits.
    fn place(&self, seat: Seat) -> usize {
        (seat.index() + self.seats - self.observer) % self.seats
    }

    fn set(&mut self, field: Field, place: usize, value: i32) {
        self.numbers[STARTS[field as usize] + place] = value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }

    fn mark(&mut self, field: Field, seat: Seat) {
        self.set(field, self.place(seat), 1);
    }

    fn cards(&mut self, field: Field, row: usize, cards: CardSet) {
        let row = &mut self.numbers[STARTS[field as usize] + row * CARDS..][..CARDS];
        (1..=4).for_each(|copy| cards.held(copy).for_each(|card| row[card.index()] += 1));
    }

    fn calls(&mut self, calls: &[Call]) {
        for call in calls.iter().filter(|call| (1..=4).contains(&call.nth)) {
            let place = usize::from(call.nth - 1) * CARDS + call.card.index();
            self.set(Field::called, place, 1 + i32::from(call.by.is_some()));
        }
    }
}
