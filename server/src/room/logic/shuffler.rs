//! Where a room's decks come from.

use std::sync::Arc;

use paizhuo_shengji::{Card, CardSet, Deal, Game, Rank, Rules, Seat, Suit};

/// A cryptographic shuffle, unless the server was started with `--fixed-deck`. No request can fix a deck.
#[derive(Clone, Default)]
pub struct Shuffler {
    fixed: Option<Arc<[Card]>>,
}

impl Shuffler {
    /// Deals `deck`, from seat 0 if there is no banker yet, in every game with that many cards.
    pub fn fixed(deck: &[Card]) -> Result<Shuffler, String> {
        let mut sandaha = Rules::of(Game::Sandaha);
        let with_sixes = sandaha.pack();
        sandaha.without.extend("6".parse::<Rank>());
        let mut packs = (1..=4).map(<CardSet>::pack).chain([with_sixes, sandaha.pack()]);
        if !packs.any(|pack| pack.len() == deck.len() && pack == CardSet::from(deck)) {
            let cards = "every card of one to four decks, or of a pack of sandaha";
            return Err(format!("list {cards}, in the order dealt, with the kitty last"));
        }
        Ok(Shuffler { fixed: Some(deck.into()) })
    }

    pub fn is_fixed(&self) -> bool {
        self.fixed.is_some()
    }

    pub fn deal(&self, rules: &Rules) -> Deal {
        let mut deal = Deal::shuffled(rules, &mut rand::rng());
        if let Some(deck) = self.fixed.as_ref().filter(|deck| deck.len() == deal.deck.len()) {
            deal.deck = deck.to_vec();
            deal.first = Seat::FIRST;
            deal.suit = Suit::ALL[0];
        }
        deal
    }
}
