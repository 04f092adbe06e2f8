//! Rules out the follows that would annoy a human partner, however well their features score.

use paizhuo_shengji::{Card, Cards, Group, Trick, Trump};

use crate::{knowledge::Knowledge, weigh::ACE};

/// From this chance on, a trick counts as one side's.
const SURE: f32 = 0.9;
/// The heuristic adds points to a trick only if its side's chance to win it is above this.
pub const FEED_THRESHOLD: f32 = 1.0 - SURE;
/// With this many cards in hand or fewer, a joker may go on an empty trick to take the lead for the last ones.
const ENDGAME: usize = 4;

/// Compares a follow with the ducks, which are the follows that leave the trick's winner as it is.
pub struct Vetoes<'a> {
    knowledge: &'a Knowledge<'a>,
    trick: &'a Trick,
    /// The chance that our side wins after a duck.
    ours: f32,
    most_points: i32,
    /// The points and the good cards of the duck with fewest points, and among those the fewest good cards.
    cheapest_duck: (i32, usize),
    fewest_jokers: usize,
}

impl<'a> Vetoes<'a> {
    pub fn new(knowledge: &'a Knowledge<'a>, trick: &'a Trick, ours: f32, ducks: impl Iterator<Item = Cards>) -> Self {
        let most = usize::MAX;
        let mut vetoes =
            Vetoes { knowledge, trick, ours, most_points: 0, cheapest_duck: (i32::MAX, most), fewest_jokers: most };
        for cards in ducks {
            vetoes.most_points = vetoes.most_points.max(cards.points());
            vetoes.cheapest_duck = vetoes.cheapest_duck.min((cards.points(), vetoes.good_cards(cards)));
            vetoes.fewest_jokers = vetoes.fewest_jokers.min(jokers(cards));
        }
        vetoes
    }

    /// Whether `cards` may be played. The cheapest duck always may, so some follow is left.
    pub fn allow(&self, cards: Cards, goes_ahead: bool, feed_threshold: f32) -> bool {
        if goes_ahead {
            !self.overtakes_partner(cards) && !self.wastes_joker(cards)
        } else {
            self.ours > feed_threshold || !self.feeds(cards)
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
        let empty = self.trick.points() + self.cheapest_duck.0.min(1) + cards.points() == 0;
        let for_the_lead = self.knowledge.hand.len() <= ENDGAME || self.knowledge.order.trump() == Trump::None;
        empty && jokers(cards) > self.fewest_jokers && !for_the_lead
    }

    fn feeds(&self, cards: Cards) -> bool {
        let (points, good_cards) = self.cheapest_duck;
        cards.points() > points && self.good_cards(cards) >= good_cards
    }

    /// How many good cards `cards` give up: trumps, aces and higher cards, and pairs.
    fn good_cards(&self, cards: Cards) -> usize {
        let Knowledge { order, hand, .. } = *self.knowledge;
        let high = cards.iter().filter(|&card| order.step(card) >= ACE).count();
        order.within(cards, Group::Trumps).len() + high + hand.pair_count() - (hand - cards).pair_count()
    }
}

fn jokers(cards: Cards) -> usize {
    cards.count(Card::SMALL_JOKER) + cards.count(Card::BIG_JOKER)
}
