//! What hangs on the last trick: the kitty, and the hook (勾到底).

use paizhuo_shengji::{Card, CardSet, Ending, Hook, Kitty, PerSeat, Rank, Rules, Seat, Settlement, Suit, play::Trick};

use crate::{normal::plays::winning_play, public::PublicState};

/// What a hook is taken to be worth, in levels. It drops the bankers further, but they may soon rise again.
const HOOK_LEVELS: i32 = 3;
/// The share of a hook's points that a seat plays for as if they were in the kitty. Most hands end without a hook.
const HOOK_SHARE: f32 = 0.125;

/// What the kitty's points are multiplied by if the attackers win the last trick with a single trump.
pub fn kitty_multiplier(rules: &Rules) -> f32 {
    if matches!(rules.kitty, Kitty::Face | Kitty::Ruffed) { 1.0 } else { 2.0 }
}

/// Whether a hand at `level` can end in a hook.
pub fn can_hook(rules: &Rules, level: Rank) -> bool {
    let sides = rules.sides(Seat::FIRST);
    let lost = || Settlement::of(rules, &PerSeat::from_fn(rules.ring(), |_| level), sides, rules.threshold());
    rules.hook != Hook::None && !lost().hook(rules, sides, level, Card::new(Suit::S, level).into()).is_empty()
}

impl<const COPIES: usize, const SEATS: usize> PublicState<'_, COPIES, SEATS> {
    /// The attackers' total in a hand whose `last` trick has brought them to `points`. If `with_hook`, it includes
    /// what a hook is worth.
    pub fn total(&self, last: &Trick<COPIES, SEATS>, points: i32, kitty: CardSet<COPIES>, with_hook: bool) -> i32 {
        if !self.sides.attacks(last.winner()) {
            return points.max(0);
        }
        let cards = winning_play(last);
        let kitty_won_with = self.rules.gives_kitty(&self.order, cards).then(|| *last.shape());
        let total = Ending { points, kitty_points: kitty.points(), kitty_won_with }.total(self.rules);
        total + if with_hook && total >= self.rules.threshold() { self.hook_points(cards) } else { 0 }
    }

    /// What it is worth to attackers who take the bank to win the last trick with `cards`, in points.
    pub fn hook_points(&self, cards: CardSet<COPIES>) -> i32 {
        let hooks = self.can_hook && cards.held(1).any(|card| card.rank() == Some(self.order.level()));
        if hooks { HOOK_LEVELS * self.rules.threshold() / 2 } else { 0 }
    }

    /// The points that the chance of a hook adds to the kitty's, for a `seat` that has `kept` these cards.
    pub fn hook_stake(&self, seat: Seat, kept: CardSet<COPIES>, unseen: CardSet<COPIES>) -> f32 {
        HOOK_SHARE * self.hook_points(if self.sides.attacks(seat) { kept } else { unseen }) as f32
    }
}
