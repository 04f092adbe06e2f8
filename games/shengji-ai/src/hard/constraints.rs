//! What the play has shown about tractors and throws. `PublicState::limit` covers only single cards and pairs.

use paizhuo_shengji::{BySeat, Cards, Event, Follow, Group, Order, Part, Seat, Trick};

use crate::{
    public::{PublicState, latest_hand},
    weigh::{above, descending},
};

/// At some earlier moment, one of `seats` held a run of `pairs` pairs in `group`, or with `held` false none of them
/// did. A run of no pairs is a single card.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    seats: BySeat<bool>,
    pub group: Group,
    pairs: usize,
    /// A bit for each step at which the run may end.
    tops: u16,
    held: bool,
    played_since: BySeat<Cards>,
}

impl Constraint {
    pub fn read(public: &PublicState, events: &[Event]) -> Vec<Constraint> {
        let mut constraints = Vec::new();
        let mut trick = None::<Trick>;
        let mut thrown = None;
        for event in latest_hand(events) {
            match event {
                Event::ThrowFailed { cards, .. } => thrown = Some(Cards::from(cards.as_slice())),
                Event::Played { seat, cards, .. } => {
                    let cards = Cards::from(cards.as_slice());
                    if let Some(trick) = &trick {
                        constraints.extend(Constraint::of_follow(public, trick, *seat, cards));
                    } else {
                        constraints.extend(Constraint::of_lead(
                            public.order,
                            *seat,
                            thrown.take().unwrap_or(cards),
                            cards,
                        ));
                        trick = Some(Trick::new(public.order, public.rules.ruff, *seat, cards));
                    }
                    constraints.iter_mut().for_each(|constraint| constraint.played_since[*seat] += cards);
                }
                Event::TrickWon { .. } => trick = None,
                _ => {}
            }
        }
        // Drop the constraints that the limits already guarantee.
        let most = BySeat::from_fn(|seat| public.limit[seat] & public.unplayed);
        constraints.retain(|constraint| constraint.held || !constraint.fits(&public.order, &most));
        constraints
    }

    /// A seat that followed a tractor with a shorter run had no longer one that it would have owed.
    fn of_follow(public: &PublicState, trick: &Trick, seat: Seat, cards: Cards) -> Option<Constraint> {
        let order = public.order;
        let group = trick.group();
        let led = trick.shape().largest();
        let shortest_owed = match public.rules.follow {
            Follow::Tractors => 2,
            Follow::WholeTractors => led.max(2),
            _ => return None,
        };
        let pairs = (shortest_owed..=led).find(|&pairs| order.tops(order.within(cards, group), pairs) == 0)?;
        let seats = BySeat::from_fn(|other| other == seat);
        let played_since = BySeat::default();
        Some(Constraint { seats, group, pairs, tops: u16::MAX, held: false, played_since })
    }

    /// If a throw failed, someone beat the part that `stood`, and nobody beat a shorter or lower part.
    /// If it didn't fail, nobody beat any part.
    fn of_lead(order: Order, leader: Seat, thrown: Cards, stood: Cards) -> Vec<Constraint> {
        let Some(group) = order.group_of(thrown).filter(|_| order.parts(thrown).count() > 1) else { return Vec::new() };
        let last = (stood.len(), descending(order.steps(stood)).next().unwrap_or(0));
        let constraint = |part: Part| Constraint {
            seats: BySeat::from_fn(|seat| seat != leader),
            group,
            pairs: part.cards.pair_count(),
            tops: above(part.top),
            held: part.cards == stood,
            played_since: BySeat::default(),
        };
        let informative = |part: &Part| stood == thrown || part.cards == stood || (part.cards.len(), part.top) < last;
        order.parts(thrown).filter(informative).map(constraint).collect()
    }

    /// Whether it is true of these `hands`.
    pub fn fits(&self, order: &Order, hands: &BySeat<Cards>) -> bool {
        let had = |seat: Seat| order.within(hands[seat] + self.played_since[seat], self.group);
        self.held == Seat::all().any(|seat| self.seats[seat] && order.tops(had(seat), self.pairs) & self.tops != 0)
    }
}
