//! What the play has shown of tractors and failed throws, which no limit on single cards can express.

use paizhuo_shengji::{BySeat, Cards, Event, Follow, Group, Order, Part, Seat, Trick};

use crate::{
    record::{Record, latest_hand},
    weigh::{above, descending},
};

/// At some earlier moment one of certain seats held a certain part, or none of them did.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    seats: BySeat<bool>,
    pub group: Group,
    pairs: usize,
    /// A bit for each top step that counts.
    tops: u16,
    held: bool,
    played_since: BySeat<Cards>,
}

impl Clue {
    pub fn read(record: &Record, events: &[Event]) -> Vec<Clue> {
        let (mut clues, mut trick, mut thrown) = (Vec::new(), None::<Trick>, None);
        for event in latest_hand(events) {
            match event {
                Event::ThrowFailed { cards, .. } => thrown = Some(Cards::from(cards.as_slice())),
                Event::Played { seat, cards, .. } => {
                    let cards = Cards::from(cards.as_slice());
                    if let Some(trick) = &trick {
                        clues.extend(Clue::of_follow(record, trick, *seat, cards));
                    } else {
                        clues.extend(Clue::of_lead(record.order, *seat, thrown.take().unwrap_or(cards), cards));
                        trick = Some(Trick::new(record.order, record.rules.ruff, *seat, cards));
                    }
                    clues.iter_mut().for_each(|clue| clue.played_since[*seat] += cards);
                }
                Event::TrickWon { .. } => trick = None,
                _ => {}
            }
        }
        // A part that no seat could have held rules nothing out.
        let most = BySeat::from_fn(|seat| record.limit[seat] & record.unplayed);
        clues.retain(|clue| clue.held || !clue.fits(&record.order, &most));
        clues
    }

    /// A seat whose longest run fell short of the lead's had no longer one.
    fn of_follow(record: &Record, trick: &Trick, seat: Seat, cards: Cards) -> Option<Clue> {
        let (order, group) = (record.order, trick.group());
        let pairs = (2..=trick.shape().largest()).find(|&pairs| order.tops(order.within(cards, group), pairs) == 0)?;
        let (seats, played_since) = (BySeat::from_fn(|other| other == seat), BySeat::default());
        let clue = Clue { seats, group, pairs, tops: u16::MAX, held: false, played_since };
        (record.rules.follow == Follow::Tractors).then_some(clue)
    }

    /// Someone beat the part that `stood` of a failed throw, and nobody beat a part that would have been chosen before it.
    fn of_lead(order: Order, leader: Seat, thrown: Cards, stood: Cards) -> Vec<Clue> {
        let Some(group) = order.group_of(thrown).filter(|_| order.parts(thrown).count() > 1) else { return Vec::new() };
        let last = (stood.len(), descending(order.steps(stood)).next().unwrap_or(0));
        let clue = |part: Part| Clue {
            seats: BySeat::from_fn(|seat| seat != leader),
            group,
            pairs: part.cards.pair_count(),
            tops: above(part.top),
            held: part.cards == stood,
            played_since: BySeat::default(),
        };
        let telling = |part: &Part| stood == thrown || part.cards == stood || (part.cards.len(), part.top) < last;
        order.parts(thrown).filter(telling).map(clue).collect()
    }

    /// Whether it is true of these `hands`.
    pub fn fits(&self, order: &Order, hands: &BySeat<Cards>) -> bool {
        let had = |seat: Seat| order.within(hands[seat] + self.played_since[seat], self.group);
        self.held == Seat::all().any(|seat| self.seats[seat] && order.tops(had(seat), self.pairs) & self.tops != 0)
    }
}
