//! The rules of thumb at every table that isn't small: Finding Friends, `sandaha`, permanent twos, more than four seats,
//! or more than two decks.

mod allies;
pub mod call;
pub mod candidates;
pub mod chances;
pub mod features;
pub mod outlook;
