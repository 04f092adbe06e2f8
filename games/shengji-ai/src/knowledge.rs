//! What one seat knows, and where the cards that it can't see are likely to lie.

use paizhuo_shengji::{BySeat, Cards, Group, Order, Seat};

use crate::{
    record::{Record, hand_size},
    weigh::above,
};

/// How readily a banker buries a trump, where a plain card has 1.
const TRUMP_BURIED: f32 = 0.03;
/// The chance that the banker buried a whole plain suit, while none of it has been played.
const BANKER_VOID: f32 = 0.22;
/// The points in a buried card, as a share of those in an average unseen one, before any card is played.
const POINTS_BURIED: f32 = 0.6;
const FITTING_ROUNDS: usize = 3;

/// A value for each of [`Group::ALL`].
type ByGroup<T> = [T; 5];

/// The record as one seat reads it, with its own cards in hand.
#[derive(Clone, Copy, Debug)]
pub struct Knowledge<'a> {
    pub record: &'a Record<'a>,
    pub order: &'a Order,
    pub seat: Seat,
    pub hand: Cards,
    /// The cards in other hands, and in the kitty unless this seat buried it.
    pub unseen: Cards,
    /// The unseen cards that can't be placed.
    pub loose: Cards,
    /// The unseen cards that each seat is taken to hold.
    pub placed: BySeat<Cards>,
    /// The unseen cards that each seat can hold. Its hand is certain to lie within them.
    pub possible: BySeat<Cards>,
    /// The points in the kitty: known to the banker, and otherwise a guess.
    pub kitty_points: f32,
    /// The chance that a seat holds a given loose card of a group.
    share: BySeat<ByGroup<f32>>,
    void: BySeat<ByGroup<f32>>,
}

impl<'a> Knowledge<'a> {
    /// Only the banker knows what is `buried`.
    pub fn new(record: &'a Record<'a>, seat: Seat, hand: Cards, buried: Option<Cards>) -> Self {
        let order = &record.order;
        let unseen = record.unplayed - hand - buried.unwrap_or_default();
        let seen_with = |holder: Seat, taken: Cards| match record.shown[holder] {
            _ if holder == seat => Cards::EMPTY,
            shown if holder == record.banker => (shown + (taken - shown)) & unseen,
            shown => shown & unseen,
        };
        let seen = BySeat::from_fn(|holder| seen_with(holder, record.taken));
        let loose = seen.as_slice().iter().fold(unseen, |loose, &cards| loose - cards);
        let possible =
            BySeat::from_fn(
                |holder| {
                    if holder == seat { Cards::EMPTY } else { (loose + seen[holder]) & record.limit[holder] }
                },
            );
        let kept = order.within(record.taken, Group::Trumps);
        let mut knowledge = Knowledge {
            record,
            order,
            seat,
            hand,
            unseen,
            loose,
            placed: BySeat::from_fn(|holder| seen_with(holder, kept) & possible[holder]),
            possible,
            kitty_points: 0.0,
            share: BySeat::default(),
            void: BySeat::default(),
        };
        knowledge.fit_shares(if buried.is_some() { 0 } else { record.rules.kitty_size() });
        knowledge.void = BySeat::from_fn(|holder| Group::ALL.map(|group| knowledge.estimate_void(holder, group)));
        knowledge.kitty_points = buried.map_or_else(|| knowledge.guess_kitty(), |cards| cards.points() as f32);
        knowledge
    }

    /// Scales seats and groups in turn, until each seat's shares fill its hand and each card is somewhere.
    fn fit_shares(&mut self, kitty_size: usize) {
        let sizes = Group::ALL.map(|group| self.order.within(self.loose, group).len() as f32);
        let mut rooms = [kitty_size as f32; 4];
        let mut rows = [[1.0, 1.0, 1.0, 1.0, TRUMP_BURIED]; 4];
        // The kitty takes this seat's own row.
        for holder in self.others() {
            rooms[holder.index()] = (f32::from(self.record.counts[holder]) - self.placed[holder].len() as f32).max(0.0);
            let open = self.possible[holder] - self.placed[holder];
            rows[holder.index()] = Group::ALL.map(|group| f32::from(!self.order.within(open, group).is_empty()));
        }
        for _ in 0..FITTING_ROUNDS {
            let mut totals = [1e-6; 5];
            for (row, room) in rows.iter_mut().zip(rooms) {
                let scale = room / (row.iter().zip(sizes).map(|(share, size)| share * size).sum::<f32>() + 1e-6);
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
        // Each card that lies elsewhere leaves the next one fewer other places.
        let room = f32::from(self.record.counts[holder]);
        let places = room / self.share(holder, group).max(0.01);
        let by_deal = (0..suit.len().min(12))
            .map(|gone| (1.0 - room / (places - gone as f32).max(0.01)).max(0.0))
            .product::<f32>();
        let gone = Cards::pack(self.record.rules.decks) - self.record.limit[holder];
        let untried = holder == self.record.banker && self.order.within(gone, group).is_empty();
        if untried && group != Group::Trumps { by_deal + (1.0 - by_deal) * BANKER_VOID } else { by_deal }
    }

    fn guess_kitty(&self) -> f32 {
        let plain = self.unseen - self.order.within(self.unseen, Group::Trumps);
        let size = self.record.rules.kitty_size();
        let average = plain.points() as f32 * size as f32 / plain.len().max(size) as f32;
        average * (POINTS_BURIED + (1.0 - POINTS_BURIED) * self.progress())
    }

    /// The other three seats, in the order of play.
    pub fn others(&self) -> [Seat; 3] {
        [1, 2, 3].map(|places| self.seat.after(places))
    }

    pub fn attacks(&self) -> bool {
        !self.seat.sides_with(self.record.banker)
    }

    /// How much of its hand this seat has played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.hand.len() as f32 / hand_size(self.record.rules) as f32
    }

    /// The chance that `holder` has a given loose card of `group`.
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
        count(self.placed[holder]) + count(self.loose) * self.share(holder, group)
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
            let mut table = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
            let played = table.play_out(|table, seat, facts| {
                let view = table.view(Some(seat));
                if view.phase == Phase::Playing {
                    let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
                    let order = Order::new(view.trump.unwrap(), view.level);
                    let record = Record::read(&rules, order, &view, &events).unwrap();
                    let buried = view.kitty.as_deref().map(Cards::from);
                    let knowledge = Knowledge::new(&record, seat, view.hand.as_slice().into(), buried);
                    for other in knowledge.others() {
                        let hand = Cards::from(table.view(Some(other)).hand.as_slice());
                        assert!(knowledge.possible[other].contains(hand), "seed {seed}");
                        assert!(hand.contains(record.shown[other]), "seed {seed}");
                    }
                } else if view.phase == Phase::Dealing && seed % 5 == 0 {
                    return Vec::new();
                }
                table.prompt(seat, Dealing::Lockstep).unwrap().options.choose(rng).unwrap().clone()
            });
            played.unwrap();
        }
    }
}
