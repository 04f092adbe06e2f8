//! Botzone's numbers for cards. Each of a card's two copies has its own.

use paizhuo_shengji::{Card, Rank, Suit};
use serde::{Deserialize, Serialize};

const DECK: u8 = 54;
const SUITS: [Suit; 4] = [Suit::S, Suit::H, Suit::C, Suit::D];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Id(u8);

impl TryFrom<u8> for Id {
    type Error = String;

    fn try_from(number: u8) -> Result<Id, String> {
        if number < 2 * DECK { Ok(Id(number)) } else { Err(format!("{number} is no card")) }
    }
}

impl Id {
    pub fn all() -> Vec<Id> {
        (0..2 * DECK).map(Id).collect()
    }

    /// Ranks go from the ace up to the king, and then come the jokers.
    pub fn card(self) -> Card {
        let place = usize::from(self.0 % DECK);
        match [Rank::ACE].into_iter().chain(Rank::all().take(12)).nth(place / 4) {
            Some(rank) => Card::new(SUITS[place % 4], rank),
            None => [Card::SMALL_JOKER, Card::BIG_JOKER][place % 4],
        }
    }
}

/// Takes an id for each of `cards` out of `ids`. Those in `preferred` are taken first, and keep their order.
pub fn take(ids: &mut Vec<Id>, cards: &[Card], preferred: &[Id]) -> Vec<Id> {
    let mut missing = cards.to_vec();
    let mut taken = Vec::new();
    for &id in preferred.iter().chain(ids.iter()).filter(|id| ids.contains(id)) {
        if let Some(place) = missing.iter().position(|&card| card == id.card()).filter(|_| !taken.contains(&id)) {
            missing.remove(place);
            taken.push(id);
        }
    }
    ids.retain(|id| !taken.contains(id));
    taken
}
