//! How a hand stands against the cards that the opponents may hold.

use paizhuo_shengji::{Cards, Group, Order, Suit};

use crate::{
    knowledge::Knowledge,
    weigh::{above, descending, flag},
};

/// The step of the level cards outside the trump suit, and the next: the only ones that several suits share.
const SHARED_STEPS: std::ops::RangeInclusive<usize> = 12..=13;

/// It is the same for every candidate of one decision, so it is worked out once.
#[derive(Default)]
pub struct HandStrength {
    higher: [[u8; 16]; 5],
    /// The plain singles and pairs that no opponent beats, in suits that both are likely to follow.
    pub winners: Cards,
    /// For each group, the chance that both opponents have it.
    pub followed: [f32; 5],
    /// This seat's trumps, less those expected of the longer opponent.
    pub spare_trumps: f32,
    /// The chance that neither opponent has a trump.
    pub unopposed: f32,
    /// The plain suits that this seat lacks and others may lead.
    pub voids: f32,
    /// The best chance, over this seat's plain suits, that the partner alone could ruff a lead.
    pub partner_ruffs: f32,
}

impl HandStrength {
    pub fn of(knowledge: &Knowledge) -> HandStrength {
        let Knowledge { order, hand, possible, .. } = *knowledge;
        let [next, partner, last] = knowledge.others();
        let rivals = possible[next] + (possible[last] - possible[next]);
        let has = |seat, group| 1.0 - knowledge.void(seat, group);
        let longer = knowledge.length(next, Group::Trumps).max(knowledge.length(last, Group::Trumps));
        let mut strength = HandStrength {
            followed: Group::ALL.map(|group| has(next, group) * has(last, group)),
            spare_trumps: order.within(hand, Group::Trumps).len() as f32 - longer,
            unopposed: knowledge.void(next, Group::Trumps) * knowledge.void(last, Group::Trumps),
            ..HandStrength::default()
        };
        strength.higher[Group::Trumps.index()] = count_higher(order, order.within(rivals, Group::Trumps));
        for group in Suit::ALL.map(Group::Plain) {
            let held = order.within(hand, group);
            let out = order.within(rivals, group);
            if held.is_empty() {
                strength.voids += flag(!out.is_empty());
                continue;
            }
            let followed = strength.followed[group.index()];
            let ruff = followed * knowledge.void(partner, group) * has(partner, Group::Trumps);
            strength.higher[group.index()] = count_higher(order, out);
            strength.partner_ruffs = strength.partner_ruffs.max(ruff);
            if followed > 0.5 {
                strength.winners += winners(order, held, out);
            }
        }
        strength
    }

    /// How many cards above `step` the opponents may hold, in a group of which this seat has a card.
    pub fn higher(&self, group: Group, step: u8) -> f32 {
        self.higher[group.index()][usize::from(step)].into()
    }
}

/// For each step, how many of `suit` are higher.
fn count_higher(order: &Order, suit: Cards) -> [u8; 16] {
    let once = order.steps(suit);
    let twice = order.steps(suit.pairs());
    let mut higher = [0; 16];
    for step in (1..16).rev() {
        let copies = match step {
            _ if SHARED_STEPS.contains(&step) => order.on_step(suit, step as u8).len() as u8,
            _ => ((once >> step & 1) + (twice >> step & 1)) as u8,
        };
        higher[step - 1] = higher[step] + copies;
    }
    higher
}

/// The singles and pairs of `held` that nothing in `rivals` beats.
fn winners(order: &Order, held: Cards, rivals: Cards) -> Cards {
    let unbeaten = |pairs| {
        let beaters = order.tops(rivals, pairs);
        descending(order.tops(held, pairs)).take_while(move |&step| beaters & above(step) == 0)
    };
    let steps = unbeaten(0).chain(unbeaten(1)).fold(0_u16, |steps, step| steps | 1 << step);
    descending(steps).fold(Cards::EMPTY, |winners, step| winners + order.on_step(held, step))
}
