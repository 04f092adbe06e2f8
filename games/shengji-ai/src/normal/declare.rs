//! Deciding whether to declare (亮主), reinforce or override.

use paizhuo_shengji::{Card, CardSet, Group, Order, Rank, Rules, Seat, Suit, Trump};

use crate::{
    declare::Declare,
    public::hand_size,
    weigh::{Best, flag},
};

/// The share of the pack that one suit has, without its level card.
const SUIT_SHARE: f32 = 12.0 / 54.0;
/// How many cards longer a suit must be to replace a partner's, who is likely to be long in its own.
const PARTNERS_SUIT: f32 = 3.5;
/// What it is worth to take the kitty and bury, in cards of a suit.
const KITTY_WORTH: f32 = 4.0;

/// One seat during the deal, or when it may retake.
pub struct DeclareHeuristic<'a, const COPIES: usize = 2> {
    rules: &'a Rules,
    current: Option<Declare>,
    seat: Seat,
    hand: CardSet<COPIES>,
    order: Order,
}

impl<'a, const COPIES: usize> DeclareHeuristic<'a, COPIES> {
    pub fn new(rules: &'a Rules, level: Rank, current: Option<Declare>, seat: Seat, hand: CardSet<COPIES>) -> Self {
        DeclareHeuristic { rules, current, seat, hand, order: Order::new(Trump::None, level) }
    }

    /// The best declaration that the hand warrants, if any does.
    pub fn choose(&self) -> Option<Declare> {
        let mut best = Best::default();
        for declaration in Declare::options(self.rules, self.order.level(), self.current, self.seat, self.hand) {
            let margin = self.margin(declaration.card);
            if margin >= 0.0 {
                best.offer(declaration, margin);
            }
        }
        best.choice()
    }

    /// The best of `options` with which to retake the kitty (炒地皮), if any is worth it.
    pub fn retake(&self, options: impl Iterator<Item = Declare>) -> Option<Declare> {
        let current = self.current?;
        let is_partners = current.seat != self.seat && !self.rules.sides(self.seat).attacks(current.seat);
        let needed = self.strength(current.trump()) + PARTNERS_SUIT * flag(is_partners) - KITTY_WORTH;
        let mut best = Best::default();
        for declaration in options.filter(|declaration| self.strength(declaration.trump()) >= needed) {
            best.offer(declaration, self.strength(declaration.trump()) + 0.1 * declaration.copies as f32);
        }
        best.choice()
    }

    /// How much stronger the hand is than it needs to be to declare `card`, in cards of a suit.
    pub fn margin(&self, card: Card) -> f32 {
        let trump = card.suit().map_or(Trump::None, Trump::Suit);
        let strength = self.strength(trump);
        let Some(current) = self.current else {
            return strength - self.opening_strength();
        };
        if current.seat == self.seat {
            return 0.0;
        }
        if current.trump() == trump {
            return -1.0;
        }
        let gain = strength - self.strength(current.trump());
        let gain_needed = if self.rules.sides(self.seat).attacks(current.seat) { 0.0 } else { PARTNERS_SUIT };
        (gain - gain_needed - 2.0 * self.to_come()).min(strength - self.opening_strength())
    }

    /// The strength to open with: well over an average suit early in the deal, and just under it at the end.
    fn opening_strength(&self) -> f32 {
        // More decks than two mostly come with more seats, and the hands stay as large.
        let decks = f32::from(self.rules.decks.min(2));
        let average = self.hand.len() as f32 * SUIT_SHARE;
        if self.to_come() <= 0.0 {
            return average - 0.7;
        }
        average + 0.2 * decks - 0.3 + 0.6 * (1.0 + decks) * self.to_come()
    }

    /// The share of this seat's cards that is yet to be dealt.
    pub fn to_come(&self) -> f32 {
        1.0 - self.hand.len() as f32 / hand_size(self.rules) as f32
    }

    /// The hand's strength under `trump`, in cards of a suit.
    fn strength(&self, trump: Trump) -> f32 {
        let length = |suit| {
            let cards = self.hand.within(&self.order, Group::Plain(suit));
            cards.len() as f32 + 0.4 * cards.pair_count() as f32
        };
        match trump {
            Trump::Suit(suit) => length(suit),
            // No trump suits a hand of jokers, level cards and aces, with no long suit of its own.
            Trump::None => {
                let trumps = self.hand.within(&self.order, Group::Trumps);
                let aces = (self.hand - trumps).on_step(&self.order, 11);
                let longest = Suit::ALL.map(length).into_iter().fold(0.0, f32::max);
                trumps.len() as f32 + 0.5 * aces.len() as f32 - 0.2 * longest
            }
        }
    }
}
