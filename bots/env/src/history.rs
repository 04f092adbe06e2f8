//! What the whole table has seen of a deal, beyond the view. It is kept up to date, since reading every event again for
//! each observation would take most of the environment's time.

use paizhuo_shengji::{CardSet, Event, Group, Order, Viewer};
use paizhuo_shengji_ai::single_hand::Hand;

/// The most seats that a table can have.
pub const SEATS: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct SeatHistory {
    pub played: CardSet,
    /// The cards that it has shown and not played.
    pub shown: CardSet,
    /// For each suit, whether it has failed to follow.
    pub void: [bool; 5],
    /// Its latest bid, -1 once it has passed, and otherwise 0.
    pub bid: i32,
}

#[derive(Clone, Default)]
pub struct History {
    pub seats: [SeatHistory; SEATS],
    led: Option<Group>,
    /// How many of a hand's facts it covers.
    facts_read: usize,
}

impl History {
    /// Notes what a spectator is told of the facts that are new.
    pub fn catch_up(&mut self, hand: &Hand, order: &Order) {
        let new = hand.facts[self.facts_read..].iter();
        new.filter_map(|fact| fact.seen_by(Viewer::Spectator)).for_each(|event| self.note(&event, order));
        self.facts_read = hand.facts.len();
    }

    pub fn note(&mut self, event: &Event, order: &Order) {
        match event {
            Event::HandStarted { .. } => *self = History::default(),
            Event::Declared { seat, cards, .. }
            | Event::ThrowFailed { seat, cards, .. }
            | Event::TrumpSet { banker: seat, turned: Some(cards), .. } => {
                let shown = &mut self.seats[seat.index()].shown;
                *shown += CardSet::from(cards.as_slice()) - *shown;
            }
            Event::Played { seat, cards, .. } => {
                let seat = &mut self.seats[seat.index()];
                let cards = CardSet::from(cards.as_slice());
                seat.played += cards;
                seat.shown -= cards;
                self.led = self.led.or_else(|| cards.group(order));
                self.led.inspect(|&led| seat.void[led.index()] |= cards.within(order, led) != cards);
            }
            Event::TrickWon { .. } => self.led = None,
            Event::Bid { seat, points, .. } => self.seats[seat.index()].bid = points.unwrap_or(-1),
            _ => {}
        }
    }
}
