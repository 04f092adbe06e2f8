//! What the play has shown about tractors and throws. `PublicState::limit` covers only single cards and pairs.

use paizhuo_shengji::{
    CardSet, Event, Follow, Group, Seat,
    play::{Part, Run, Trick},
};

use crate::{public::latest_hand, seat_array::Seats, state::Public, weigh::descending};

/// At some earlier moment, one of `seats` held a `run` in `group`, or with `held` false none of them did.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    seats: Seats<bool>,
    pub group: Group,
    run: Run,
    /// A bit for each step at which the run may end.
    tops: u32,
    held: bool,
    played_since: Seats<CardSet>,
}

impl Constraint {
    pub fn read(public: &Public, events: &[Event]) -> Vec<Constraint> {
        let Public { rules, order, .. } = *public;
        let mut constraints = Vec::new();
        let mut trick = None::<Trick>;
        let mut thrown = None;
        for event in latest_hand(events) {
            match event {
                Event::ThrowFailed { cards, .. } => thrown = Some(CardSet::from(cards.as_slice())),
                Event::Played { seat, cards, .. } => {
                    let cards = CardSet::from(cards.as_slice());
                    if let Some(trick) = &trick {
                        constraints.extend(Constraint::of_follow(public, trick, *seat, cards));
                    } else {
                        constraints.extend(Constraint::of_lead(public, *seat, thrown.take().unwrap_or(cards), cards));
                        trick = Some(Trick::led(rules.ring(), order, rules.ruff, *seat, cards));
                    }
                    constraints.iter_mut().for_each(|constraint| constraint.played_since[*seat] += cards);
                }
                Event::TrickWon { .. } => trick = None,
                _ => {}
            }
        }
        // Drop the constraints that the limits already guarantee.
        let most = Seats::from_fn(rules.ring(), |seat| public.limit[seat] & public.unplayed);
        constraints.retain(|constraint| constraint.held || !constraint.fits(public, &most));
        constraints
    }

    /// A seat that followed a tractor with a shorter run had no longer one that it would have owed.
    /// With more than two decks that is not certain, because a triple may be kept whole.
    fn of_follow(public: &Public, trick: &Trick, seat: Seat, cards: CardSet) -> Option<Constraint> {
        let order = &public.order;
        let group = trick.group();
        let led = trick.shape().largest();
        let shortest_owed = match public.rules.follow {
            _ if public.rules.decks > 2 => return None,
            Follow::Tractors => 2,
            Follow::WholeTractors => led.max(2),
            _ => return None,
        };
        let mut runs = (shortest_owed..=led).map(|pairs| Run::new(2, pairs));
        let run = runs.find(|&run| cards.within(order, group).tops(order, run) == 0)?;
        let seats = Seats::from_fn(public.rules.ring(), |other| other == seat);
        Some(Constraint { seats, group, run, tops: u32::MAX, held: false, played_since: Seats::filled(CardSet::EMPTY) })
    }

    /// If a throw failed, someone beat the part that `stood`, and nobody beat a shorter or lower part.
    /// If it didn't fail, nobody beat any part.
    fn of_lead(public: &Public, leader: Seat, thrown: CardSet, stood: CardSet) -> Vec<Constraint> {
        let order = &public.order;
        let Some(group) = thrown.group(order).filter(|_| thrown.shape(order).is_throw()) else { return Vec::new() };
        let last = (stood.len(), descending(stood.steps(order, 1)).next().unwrap_or(0));
        let constraint = |part: Part| Constraint {
            seats: Seats::from_fn(public.rules.ring(), |seat| seat != leader),
            group,
            run: part.run,
            tops: u32::MAX << 1 << part.top,
            held: part.cards == stood,
            played_since: Seats::filled(CardSet::EMPTY),
        };
        let informative = |part: &Part| stood == thrown || part.cards == stood || (part.cards.len(), part.top) < last;
        thrown.parts(order).filter(informative).map(constraint).collect()
    }

    /// Whether it is true of these `hands`.
    pub fn fits(&self, Public { rules, order, .. }: &Public, hands: &Seats<CardSet>) -> bool {
        let tops = |seat: Seat| (hands[seat] + self.played_since[seat]).within(order, self.group).tops(order, self.run);
        self.held == rules.ring().seats().any(|seat| self.seats[seat] && tops(seat) & self.tops != 0)
    }
}
