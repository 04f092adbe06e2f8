//! Tournaments. All that they know is in the store, so any server can answer for any of them.
//!
//! | part | what it decides |
//! |---|---|
//! | [`entries`] | who plays, and with whom |
//! | [`rounds`] | what the organiser's orders do |
//! | [`pairing`] | who meets whom |
//! | [`matchpoints`] | how a deal and a round are scored |
//! | [`standings`] | the ranking, and its CSV |
//! | [`views`] | what a caller is shown |

pub mod entries;
mod matchpoints;
mod pairing;
pub mod rounds;
pub mod standings;
pub mod views;

use std::net::IpAddr;

use paizhuo_protocol::{Code, Refusal};

use crate::{
    app::App,
    ids::parse_short_id,
    store::{Removal, StoreError, StoredTournament, TournamentChange, unavailable},
};

/// How often a change is decided again because another server came first.
const TRIES: usize = 32;

fn no_such_tournament() -> Refusal {
    Refusal::new(Code::NotFound, "there is no such tournament; check the link")
}

/// The tournament that `typed` names.
pub async fn find(app: &App, typed: &str) -> Result<StoredTournament, Refusal> {
    let id = parse_short_id(typed).ok_or_else(no_such_tournament)?;
    app.store.tournament(&id).await?.ok_or_else(no_such_tournament)
}

/// Commits what `decide` makes of the tournament that `typed` names, as if no other change ran at the same time.
pub async fn change(
    app: &App,
    address: IpAddr,
    typed: &str,
    mut decide: impl FnMut(&StoredTournament) -> Result<TournamentChange, Refusal>,
) -> Result<(), Refusal> {
    // The limit is spent first, so that it also slows guessing a pair's code.
    app.limits.tournament_changes.spend(address)?;
    let _turn = app.limits.lock_tournament(parse_short_id(typed).ok_or_else(no_such_tournament)?).await?;
    for _ in 0..TRIES {
        let tournament = find(app, typed).await?;
        let change = decide(&tournament)?;
        let rooms = change.ordered_rooms();
        match app.store.change_tournament(&tournament, change).await {
            Err(StoreError::Conflict) => continue,
            written => written?,
        }
        rooms.into_iter().for_each(|room| app.rooms.notify_removal(&Removal::Orders(room)));
        return Ok(());
    }
    Err(unavailable())
}
