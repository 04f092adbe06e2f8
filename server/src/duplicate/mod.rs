//! Duplicate play (复式): many rooms play the same deals, and are compared with each other and with the AI.
//!
//! This file shuffles a set of deals, and says who may see it. [`ai_tables`] has the AI play each set, and [`daily`]
//! is the daily deal. What such a room does otherwise is in `room/`, in the files that are named `duplicate.rs`.

mod ai_tables;
pub mod daily;
pub mod tournaments;

use paizhuo_protocol::{AiLevel, Code, Contest, PlayerId, Refusal, Settings};
use paizhuo_shengji::{NoDeclaration, Rank, Seat, StartLevel};
use rand::seq::IteratorRandom;

pub use self::ai_tables::AiTables;
use crate::{
    room::Shuffler,
    store::{DealSet, FixedDeal, Showing, Store},
};

impl DealSet {
    /// A fresh deal for each of the `bankers`, each at a level from 2 to Q, which every rule for the end allows.
    pub fn shuffled(
        contest: Contest,
        settings: Settings,
        organiser: Option<PlayerId>,
        bankers: impl IntoIterator<Item = Seat>,
        shuffler: &Shuffler,
    ) -> DealSet {
        let settings = without_match(settings);
        let fix = |banker| {
            let level = Rank::all().filter(|&rank| rank < Rank::KING).choose(&mut rand::rng());
            let level = level.filter(|_| !shuffler.is_fixed()).unwrap_or(Rank::TWO);
            FixedDeal { deal: shuffler.deal(&settings.rules), banker, level }
        };
        let deals = bankers.into_iter().map(fix).collect();
        DealSet { contest, settings, organiser, deals }
    }
}

/// `settings` without help for the players, and without the switches that would make one table's deals unlike another's.
pub fn without_match(mut settings: Settings) -> Settings {
    let rules = &mut settings.rules;
    rules.start_level = StartLevel::All(Rank::TWO);
    rules.first_banker = None;
    rules.max_hands = None;
    if rules.no_declaration == NoDeclaration::Redeal {
        rules.no_declaration = NoDeclaration::TurnKitty;
    }
    Settings { hints: false, take_backs: false, turn_seconds: 0, ai_level: AiLevel::Hard, ..settings }
}

/// Refuses if `showing` has cards that `viewer` has yet to play.
pub async fn check_open(store: &Store, showing: Showing<'_>, viewer: Option<&PlayerId>) -> Result<(), Refusal> {
    if store.is_hidden(showing, viewer).await? { Err(too_early()) } else { Ok(()) }
}

fn too_early() -> Refusal {
    let message = "others have yet to play these deals; until their day or round is over, this needs the token of \
                   someone who has finished them";
    Refusal::new(Code::TooEarly, message)
}
