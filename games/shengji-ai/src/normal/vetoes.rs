//! Follows that people would mind, which are ruled out whatever the weights make of them.

use paizhuo_shengji::{Card, Cards, Group, Trick, Trump};

use crate::knowledge::Knowledge;

/// From this chance on, a trick counts as one side's.
const SURE: f32 = 0.9;
/// With this chance of the trick or less, the heuristic adds no points to it.
pub const HOPELESS: f32 = 1.0 - SURE;
/// With this many cards in hand or fewer, a joker may go on an empty trick to take the lead for the last ones.
const ENDGAME: usize = 4;
/// The lowest step worth giving up points to keep: the ace's.
const KEEPER: u8 = 11;

/// Judges the plays of one follow against those that duck, which leave the trick's winner as it is.
pub struct Manners<'a> {
    knowledge: &'a Knowledge<'a>,
    trick: &'a Trick,
    /// The chance that our side wins after a duck.
    ours: f32,
    most_points: i32,
    /// The points and the keepers of the duck that has fewest of each, in that order.
    leanest: (i32, usize),
    fewest_jokers: usize,
}

impl<'a> Manners<'a> {
    pub fn new(knowledge: &'a Knowledge<'a>, trick: &'a Trick, ours: f32, ducks: impl Iterator<Item = Cards>) -> Self {
        let most = usize::MAX;
        let mut manners =
            Manners { knowledge, trick, ours, most_points: 0, leanest: (i32::MAX, most), fewest_jokers: most };
        for cards in ducks {
            manners.most_points = manners.most_points.max(cards.points());
            manners.leanest = manners.leanest.min((cards.points(), manners.keepers(cards)));
            manners.fewest_jokers = manners.fewest_jokers.min(jokers(cards));
        }
        manners
    }

    /// Whether `cards` may be played, where a chance of `hopeless` or less is none to feed on. The leanest duck
    /// always may.
    pub fn allow(&self, cards: Cards, goes_ahead: bool, hopeless: f32) -> bool {
        if goes_ahead {
            !self.overtakes_partner(cards) && !self.wastes_joker(cards)
        } else {
            self.ours > hopeless || !self.feeds(cards)
        }
    }

    /// Going over the partner's sure winner is right only as a way to give it more points in the suit.
    fn overtakes_partner(&self, cards: Cards) -> bool {
        let feeds =
            self.knowledge.order.group_of(cards) == Some(self.trick.group()) && cards.points() > self.most_points;
        self.trick.winner().sides_with(self.knowledge.seat) && self.ours >= SURE && !feeds
    }

    /// With no trump suit the lead itself is worth a joker, since whoever has it can run a long suit.
    fn wastes_joker(&self, cards: Cards) -> bool {
        let empty = self.trick.points() + self.leanest.0.min(1) + cards.points() == 0;
        let for_the_lead = self.knowledge.hand.len() <= ENDGAME || self.knowledge.order.trump() == Trump::None;
        empty && jokers(cards) > self.fewest_jokers && !for_the_lead
    }

    fn feeds(&self, cards: Cards) -> bool {
        let (points, keepers) = self.leanest;
        cards.points() > points && self.keepers(cards) >= keepers
    }

    /// How much `cards` give up besides points: trumps, aces and higher cards, and pairs.
    fn keepers(&self, cards: Cards) -> usize {
        let Knowledge { order, hand, .. } = *self.knowledge;
        let high = cards.iter().filter(|&card| order.step(card) >= KEEPER).count();
        order.within(cards, Group::Trumps).len() + high + hand.pair_count() - (hand - cards).pair_count()
    }
}

fn jokers(cards: Cards) -> usize {
    cards.count(Card::SMALL_JOKER) + cards.count(Card::BIG_JOKER)
}
