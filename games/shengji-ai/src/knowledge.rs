//! What one seat knows, and where the cards that it can't see are likely to lie.

use paizhuo_shengji::{BySeat, Cards, Group, Order, Seat};

use crate::{
    public::{PublicState, hand_size},
    weigh::above,
};

/// How likely a seat is to bury a trump, relative to a plain card.
pub const TRUMP_BURIED: f32 = 0.03;
/// The chance that the burier buried a whole plain suit, while none of it has been played.
const BURIER_VOID: f32 = 0.22;
/// The points in a buried card, as a share of those in an average unseen one, before any card is played.
const POINTS_BURIED: f32 = 0.6;
const FITTING_ROUNDS: usize = 3;

/// A value for each of [`Group::ALL`].
type ByGroup<T> = [T; 5];

/// The public state together with one seat's own cards.
#[derive(Clone, Copy, Debug)]
pub struct Knowledge<'a> {
    pub public: &'a PublicState<'a>,
    pub order: &'a Order,
    pub seat: Seat,
    pub hand: Cards,
    /// The cards in other hands, and in the kitty unless this seat buried it.
    pub unseen: Cards,
    /// The unseen cards that no seat has shown.
    pub unplaced: Cards,
    /// The unseen cards that each seat is taken to hold.
    pub placed: BySeat<Cards>,
    /// The unseen cards that each seat can hold. Its hand is certain to lie within them.
    pub possible: BySeat<Cards>,
    /// The points in the kitty: known to the burier, and otherwise a guess.
    pub kitty_points: f32,
    /// The chance that a seat holds a given unplaced card of a group.
    share: BySeat<ByGroup<f32>>,
    void: BySeat<ByGroup<f32>>,
}

impl<'a> Knowledge<'a> {
    /// Only the burier knows what is `buried`.
    pub fn new(public: &'a PublicState<'a>, seat: Seat, hand: Cards, buried: Option<Cards>) -> Self {
        let order = &public.order;
        let unseen = public.unplayed - hand - buried.unwrap_or_default();
        let seen_with = |holder: Seat, burier_showed: Cards| match public.shown[holder] {
            _ if holder == seat => Cards::EMPTY,
            shown if holder == public.burier => (shown + (burier_showed - shown)) & unseen,
            shown => shown & unseen,
        };
        let seen = BySeat::from_fn(|holder| seen_with(holder, public.burier_showed));
        let unplaced = seen.as_slice().iter().fold(unseen, |unplaced, &cards| unplaced - cards);
        let possible = BySeat::from_fn(|holder| {
            if holder == seat { Cards::EMPTY } else { (unplaced + seen[holder]) & public.limit[holder] }
        });
        let kept = order.within(public.burier_showed, Group::Trumps);
        let mut knowledge = Knowledge {
            public,
            order,
            seat,
            hand,
            unseen,
            unplaced,
            placed: BySeat::from_fn(|holder| seen_with(holder, kept) & possible[holder]),
            possible,
            kitty_points: 0.0,
            share: BySeat::default(),
            void: BySeat::default(),
        };
        knowledge.fit_shares(if buried.is_some() { 0 } else { public.rules.kitty_size() });
        knowledge.void = BySeat::from_fn(|holder| Group::ALL.map(|group| knowledge.estimate_void(holder, group)));
        knowledge.kitty_points = buried.map_or_else(|| knowledge.guess_kitty(), |cards| cards.points() as f32);
        knowledge
    }

    /// Iterative proportional fitting: each seat's shares must fill its hand, and each card's must add up to 1.
    fn fit_shares(&mut self, kitty_size: usize) {
        let sizes = Group::ALL.map(|group| self.order.within(self.unplaced, group).len() as f32);
        let mut capacities = [kitty_size as f32; 4];
        let mut rows = [[1.0, 1.0, 1.0, 1.0, TRUMP_BURIED]; 4];
        // This seat holds no unseen card, so its row is used for the kitty.
        for holder in self.others() {
            capacities[holder.index()] =
                (f32::from(self.public.counts[holder]) - self.placed[holder].len() as f32).max(0.0);
            let open = self.possible[holder] - self.placed[holder];
            rows[holder.index()] = Group::ALL.map(|group| f32::from(!self.order.within(open, group).is_empty()));
        }
        for _ in 0..FITTING_ROUNDS {
            let mut totals = [1e-6; 5];
            for (row, capacity) in rows.iter_mut().zip(capacities) {
                let scale = capacity / (row.iter().zip(sizes).map(|(share, size)| share * size).sum::<f32>() + 1e-6);
                for (share, total) in row.iter_mut().zip(&mut totals) {
                    *share *= scale;
                    *total += *share;
                }
            }
            for row in &mut rows {
                row.iter_mut().zip(totals).for_each(|(share, total)| *share /= total);
            }
        }
        self.share = BySeat::from_fn(|holder| rows[holder.index()]);
    }

    fn estimate_void(&self, holder: Seat, group: Group) -> f32 {
        let suit = self.order.within(self.possible[holder], group);
        if suit.is_empty() {
            return 1.0;
        }
        if !self.order.within(self.placed[holder], group).is_empty() {
            return 0.0;
        }
        // The chance that every card of the suit lies elsewhere, drawing places without replacement.
        let capacity = f32::from(self.public.counts[holder]);
        let places = capacity / self.share(holder, group).max(0.01);
        let by_deal = (0..suit.len().min(12))
            .map(|gone| (1.0 - capacity / (places - gone as f32).max(0.01)).max(0.0))
            .product::<f32>();
        let gone = Cards::pack(self.public.rules.decks) - self.public.limit[holder];
        let unplayed_suit = holder == self.public.burier && self.order.within(gone, group).is_empty();
        if unplayed_suit && group != Group::Trumps { by_deal + (1.0 - by_deal) * BURIER_VOID } else { by_deal }
    }

    fn guess_kitty(&self) -> f32 {
        let plain = self.unseen - self.order.within(self.unseen, Group::Trumps);
        let size = self.public.rules.kitty_size();
        let average = plain.points() as f32 * size as f32 / plain.len().max(size) as f32;
        average * (POINTS_BURIED + (1.0 - POINTS_BURIED) * self.progress())
    }

    /// The other three seats, in the order of play.
    pub fn others(&self) -> [Seat; 3] {
        [1, 2, 3].map(|places| self.seat.after(places))
    }

    pub fn attacks(&self) -> bool {
        !self.seat.sides_with(self.public.banker)
    }

    /// How much of its hand this seat has played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.hand.len() as f32 / hand_size(self.public.rules) as f32
    }

    /// The chance that `holder` has a given unplaced card of `group`.
    pub fn share(&self, holder: Seat, group: Group) -> f32 {
        self.share[holder][group.index()]
    }

    /// The chance that `holder` has no card of `group`.
    pub fn void(&self, holder: Seat, group: Group) -> f32 {
        self.void[holder][group.index()]
    }

    /// How many cards of `group` to expect `holder` to have.
    pub fn length(&self, holder: Seat, group: Group) -> f32 {
        let count = |cards| self.order.within(cards, group).len() as f32;
        count(self.placed[holder]) + count(self.unplaced) * self.share(holder, group)
    }

    /// Whether no other seat, the partner included, can hold a higher part of `pairs` pairs in `group`.
    pub fn is_unbeatable(&self, group: Group, pairs: usize, top: u8) -> bool {
        self.others().into_iter().all(|holder| {
            let suit = self.order.within(self.possible[holder], group);
            self.order.tops(suit, pairs) & above(top) == 0
        })
    }
}

#[cfg(test)]
mod tests {
    use paizhuo_shengji::{Deal, Dealing, Follow, Game, Opening, Phase, Rules, Table, Viewer};
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Random play fails many throws and buries declared cards, which the heuristic never does.
    #[test]
    fn what_is_taken_for_certain_is_true() {
        for seed in 0..150 {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed as u64);
            let mut rules = Rules::of([Game::Forty, Game::Tractor][seed % 2]);
            rules.follow = [Follow::Tractors, Follow::Pairs, Follow::Suit][seed % 3];
            rules.retake = seed % 4 == 1;
            let mut table = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
            let played = table.play_out(|table, seat, facts| {
                let view = table.view(Some(seat));
                if view.phase == Phase::Playing {
                    let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
                    let order = Order::new(view.trump.unwrap(), view.level);
                    let public = PublicState::read_with(&rules, order, &view, &events, |_, _, _| {}).unwrap();
                    let buried = view.kitty.as_deref().map(Cards::from);
                    let knowledge = Knowledge::new(&public, seat, view.hand.as_slice().into(), buried);
                    let burier = table.view(Some(public.burier));
                    let had = Cards::from(burier.hand.as_slice()) + burier.kitty.unwrap().as_slice().into();
                    assert!(had.contains(public.burier_showed), "seed {seed}");
                    for other in knowledge.others() {
                        let hand = Cards::from(table.view(Some(other)).hand.as_slice());
                        assert!(knowledge.possible[other].contains(hand), "seed {seed}");
                        assert!(hand.contains(public.shown[other]), "seed {seed}");
                    }
                } else if view.phase == Phase::Dealing && (seed % 5 == 0 || rules.retake && view.declaration.is_some())
                {
                    return Vec::new();
                }
                table.prompt(seat, Dealing::Lockstep).unwrap().options.choose(rng).unwrap().clone()
            });
            played.unwrap();
        }
    }
}
