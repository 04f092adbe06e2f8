//! How a trick is likely to end, given the seats that have yet to play.

use std::sync::LazyLock;

use paizhuo_shengji::{Cards, Group, Seat, Trick};

use crate::{
    knowledge::Knowledge,
    weigh::{above, descending},
};

/// The fives, tens and kings.
static POINT_CARDS: LazyLock<Cards> =
    LazyLock::new(|| Cards::pack(2).iter().filter(|card| card.points() > 0).collect());

/// The chances of a trick's endings, if every later seat beats the other side whenever it can.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrickChances {
    /// This seat wins.
    pub mine: f32,
    /// Its partner wins.
    pub partners: f32,
    /// The partner can ruff (毙).
    pub partner_ruffs: f32,
    /// An opponent can ruff.
    pub opponent_ruffs: f32,
    /// The unseen points of the led suit that would go ahead of a single card.
    pub points_above: f32,
}

impl TrickChances {
    /// The chances of `trick`, to which this seat has just played.
    pub fn of(knowledge: &Knowledge, trick: &Trick) -> TrickChances {
        let order = knowledge.order;
        let winner = trick.winner();
        let best = trick.plays().find(|&(seat, _)| seat == winner).map(|(_, cards)| cards).unwrap_or_default();
        let top = descending(order.tops(best, trick.shape().largest())).next().unwrap_or(0);
        let ruffed = order.group_of(best) != Some(trick.group());

        // A throw that stood can't be beaten in its own suit.
        let settled = ruffed || trick.shape().is_throw();
        let (raised, lost) = if settled { (0.0, 0.0) } else { highest_in_suit(knowledge, trick, top) };
        let mut partner_ruffs = 0.0;
        let mut no_opponent_ruffs = 1.0;
        for seat in later(knowledge.seat, trick).filter(|_| trick.group() != Group::Trumps) {
            let chance = ruff_chance(knowledge, trick, seat, if ruffed { above(top) } else { u16::MAX });
            if seat.sides_with(knowledge.seat) {
                partner_ruffs = chance;
            } else {
                no_opponent_ruffs *= 1.0 - chance;
            }
        }
        let unruffed = no_opponent_ruffs * (1.0 - partner_ruffs);
        let stands = unruffed * (1.0 - raised - lost);
        // When both sides ruff, the opponent ruffs higher more often than not.
        let partner_wins = unruffed * raised + partner_ruffs * (no_opponent_ruffs + 0.4 * (1.0 - no_opponent_ruffs));
        // A partner who could go higher than this seat sometimes has no need to.
        let partner_ducks = 0.25 * unruffed * raised;
        let (mine, partners) = match winner {
            _ if winner == knowledge.seat => (stands + partner_ducks, partner_wins - partner_ducks),
            _ if winner.sides_with(knowledge.seat) => (0.0, stands + partner_wins),
            _ => (0.0, partner_wins),
        };
        let points_above = if ruffed || best.len() > 1 { 0.0 } else { points_above(knowledge, trick.group(), top) };
        TrickChances { mine, partners, partner_ruffs, opponent_ruffs: 1.0 - no_opponent_ruffs, points_above }
    }

    /// The chance that this seat's side wins.
    pub fn ours(&self) -> f32 {
        self.mine + self.partners
    }
}

/// The seats that play to `trick` after `seat`.
pub fn later(seat: Seat, trick: &Trick) -> impl Iterator<Item = Seat> + use<> {
    let leader = trick.leader();
    (1..4).map(move |places| seat.after(places)).take_while(move |&next| next != leader)
}

fn points_above(knowledge: &Knowledge, group: Group, top: u8) -> f32 {
    let order = knowledge.order;
    let point_cards = order.within(knowledge.unseen & *POINT_CARDS, group);
    descending(order.steps(point_cards) & above(top)).map(|step| order.on_step(point_cards, step).points()).sum::<i32>()
        as f32
}

/// The chances that the highest later answer above `top` is the partner's, and that it is an opponent's.
fn highest_in_suit(knowledge: &Knowledge, trick: &Trick, top: u8) -> (f32, f32) {
    let order = knowledge.order;
    let group = trick.group();
    let pairs = trick.shape().largest();
    let tops = |cards| order.tops(order.within(cards, group), pairs) & above(top);
    let mut holders = [(0, 0, 0.0, 0); 3];
    for (holder, seat) in holders.iter_mut().zip(later(knowledge.seat, trick)) {
        let chance = knowledge.share(seat, group).powi(trick.shape().size() as i32);
        let side = usize::from(!seat.sides_with(knowledge.seat));
        *holder = (tops(knowledge.possible[seat]), tops(knowledge.placed[seat]), chance, side);
    }
    let unplaced = order.within(knowledge.unplaced, group);
    let mut open = 1.0;
    let mut highest = [0.0; 2];
    for step in descending(holders[0].0 | holders[1].0 | holders[2].0) {
        let mut each = [0.0; 2];
        for &(possible, placed, chance, side) in &holders {
            if placed >> step & 1 == 1 {
                highest[side] += std::mem::take(&mut open);
            }
            each[side] += chance * f32::from(possible >> step & 1);
        }
        let copies = if pairs == 0 { order.on_step(unplaced, step).len() } else { 1 };
        for _ in 0..copies {
            highest = [highest[0] + open * each[0], highest[1] + open * each[1]];
            open *= (1.0 - each[0] - each[1]).max(0.0);
        }
    }
    (highest[0], highest[1])
}

/// The chance that `seat` is void and has trumps in the lead's shape, with the top one among `steps`.
fn ruff_chance(knowledge: &Knowledge, trick: &Trick, seat: Seat, steps: u16) -> f32 {
    let order = knowledge.order;
    let shape = trick.shape();
    let void = knowledge.void(seat, trick.group());
    let trumps = order.within(knowledge.possible[seat], Group::Trumps);
    if void < 1e-3 || trumps.len() < shape.size() || trumps.pair_count() < shape.pairs() {
        return 0.0;
    }
    let share = knowledge.share(seat, Group::Trumps);
    let any = |ways: usize, cards: usize| 1.0 - (1.0 - share.powi(cards as i32)).powi(ways as i32);
    let tops = |cards| order.tops(cards, shape.largest()) & steps;
    let largest = if tops(order.within(knowledge.placed[seat], Group::Trumps)) != 0 {
        1.0
    } else if shape.largest() == 0 {
        any(descending(tops(trumps)).map(|step| order.on_step(trumps, step).len()).sum(), 1)
    } else {
        any(tops(trumps).count_ones() as usize, 2 * shape.largest())
    };
    if !shape.is_throw() {
        return void * largest;
    }
    let other_pairs = shape.pairs() - shape.largest();
    let pairs = (0.7 * any(trumps.pair_count(), 2)).powi(other_pairs as i32);
    let enough = (0.6 + 0.25 * (knowledge.length(seat, Group::Trumps) - shape.size() as f32)).clamp(0.05, 1.0);
    void * largest * pairs * enough
}
