//! Cards: one, several, and their order under a trump suit and a level.

mod card;
mod list;
mod order;
mod set;
mod spelling;

pub use card::{Card, ParseCardError, Rank, Suit};
pub use list::CardList;
pub(crate) use order::Steps;
pub use order::{Group, Order, Trump};
pub use set::CardSet;
pub(crate) use set::MAX_COPIES;
pub(crate) use spelling::RankVisitor;
