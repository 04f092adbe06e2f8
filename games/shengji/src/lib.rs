//! The judge of Shengji (升级): one engine for three to eight seats and up to four decks.
//!
//! ```
//! use paizhuo_shengji::{Deal, Game, Opening, Phase, Rules, Table};
//! use rand::SeedableRng;
//!
//! let rules = Rules::of(Game::Tractor);
//! let mut rng = rand_chacha::ChaCha12Rng::seed_from_u64(7);
//! let opening = Opening::first(&rules, Deal::shuffled(&rules, &mut rng), 0);
//! let mut table = Table::open(rules, opening);
//! table.play_out(|table, seat, _facts| table.default_answer(seat))?;
//! assert_eq!(table.view(None).phase, Phase::Scored);
//! # Ok::<(), paizhuo_shengji::Illegal>(())
//! ```
//!
//! A [`Table`] changes in two steps. [`Table::judge`] and [`Table::advance`] work out [`Fact`]s and change
//! nothing; [`Table::apply`] takes them in. A server commits the facts between the two, and replays them
//! after a restart. There is no clock and no hidden randomness here: the shuffled [`Deal`] is an input.
//!
//! Facts hold every card. What a player may know is a [`View`] and the [`Event`]s of [`Fact::seen_by`].
//!
//! A table's seats are a [`Ring`], and a hand is a [`CardSet`]. [`Cards`], [`BySeat`], [`Trick`] and [`Score`] are only
//! for four seats and two decks.

mod call;
mod cards;
mod deal;
mod decision;
mod declare;
mod event;
mod fact;
mod four;
mod illegal;
pub mod play;
mod reason;
mod rules;
mod sandaha;
mod schema;
mod score;
mod seats;
mod table;
mod view;

pub use call::Call;
pub use cards::{Card, CardList, CardSet, Group, Order, ParseCardError, Rank, Suit, Trump};
pub use deal::{Deal, Opening};
pub use decision::{BadRecord, Decision};
pub use declare::Declaration;
pub use event::{Event, Viewer};
pub use fact::Fact;
#[allow(clippy::disallowed_types, reason = "they are released")]
pub use four::{BySeat, Cards, Duty, Led, Options, Part, Score, Trick};
pub use illegal::Illegal;
pub use play::{MAX_OPTIONS, Shape};
pub use rules::*;
pub use sandaha::{AuctionTurn, Bid, Outcome};
pub use score::{Ending, HandResult};
pub use seats::{Ring, Seat};
pub use table::{Answer, Dealing, Table, Waiting};
pub use view::{Ask, LastTrick, Phase, Play, Prompt, TakeBack, View};

// The AI, the server and the tools share these. They are no part of the API.
#[doc(hidden)]
pub use self::{
    decision::Position,
    reason::{Loser, Reason},
    sandaha::SoloScore,
    score::Settlement,
    seats::{PerSeat, Sides},
};
