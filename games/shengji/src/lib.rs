//! The judge of Shengji (升级): one engine for `classic`, `forty` and `tractor`.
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

mod card;
mod cards;
mod deal;
mod decision;
mod declare;
mod event;
mod fact;
mod follow;
mod illegal;
mod lead;
mod options;
mod order;
mod rules;
mod schema;
mod score;
mod seat;
mod shape;
mod spelling;
mod subsets;
mod switches;
mod table;
mod trick;
mod view;

pub use card::{Card, ParseCardError, Rank, Suit};
pub use cards::{CardList, Cards};
pub use deal::{Deal, Opening};
pub use decision::{BadRecord, Decision};
pub use declare::Declaration;
pub use event::{Event, Viewer};
pub use fact::Fact;
pub use follow::Duty;
pub use illegal::Illegal;
pub use lead::Led;
pub use options::{MAX_OPTIONS, Options};
pub use order::{Group, Order, Trump};
pub use rules::*;
pub use score::{Ending, HandResult, Score};
pub use seat::{BySeat, Seat};
pub use shape::{Part, Shape};
pub use switches::BadRules;
pub use table::{Answer, Dealing, Table, Waiting};
pub use trick::Trick;
pub use view::{Ask, LastTrick, Phase, Play, Prompt, View};
