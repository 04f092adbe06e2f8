//! `paizhuo remove`.

use anyhow::{Context, bail, ensure};
use jiff::Timestamp;

use super::flags::Database;
use crate::{
    ids::{RoomId, parse_short_id},
    puzzle::PuzzleId,
    store::Store,
};

/// The most players with the same name that are listed.
const MAX_LISTED: usize = 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Delete a player with their token and puzzle results, and give their seats to the AI
    Player {
        /// The player's id. A name lists the ids that have it, and deletes nothing.
        player: String,
        #[command(flatten)]
        database: Database,
    },
    /// Delete a room with its chat and its hands
    Room {
        /// The room's link or id
        room: String,
        #[command(flatten)]
        database: Database,
    },
    /// Delete a custom tile puzzle
    Puzzle {
        /// The puzzle's link or id
        puzzle: String,
        #[command(flatten)]
        database: Database,
    },
    /// Delete a group of the tile puzzle. Its members keep their results.
    Group {
        /// The group's link or id
        group: String,
        #[command(flatten)]
        database: Database,
    },
}

pub async fn run(command: Command) -> anyhow::Result<()> {
    let (Command::Player { database, .. }
    | Command::Room { database, .. }
    | Command::Puzzle { database, .. }
    | Command::Group { database, .. }) = &command;
    let store = Store::open_existing(&database.url).await?;
    let removed = match &command {
        Command::Player { player, .. } => remove_player(&store, player.trim()).await,
        Command::Room { room, .. } => remove_room(&store, room).await,
        Command::Puzzle { puzzle, .. } => remove_puzzle(&store, puzzle).await,
        Command::Group { group, .. } => remove_group(&store, group).await,
    };
    store.close().await;
    removed
}

async fn remove_player(store: &Store, typed: &str) -> anyhow::Result<()> {
    let found = store.players_called(typed).await?;
    ensure!(!found.is_empty(), "no player has the id or the name {typed:?}");
    let Some((player, _)) = found.iter().find(|(player, _)| player.id.0.eq_ignore_ascii_case(typed)) else {
        for (player, seen_at) in found.iter().take(MAX_LISTED) {
            let day = Timestamp::from_millisecond(*seen_at)?.strftime("%F");
            println!("{}  last seen {day}  {}", player.id.0, player.name.as_str());
        }
        bail!("anyone can take a name, so nobody was removed; give one of the ids above");
    };
    store.remove_player(&player.id).await?;
    println!("Removed {}", player.name.as_str());
    Ok(())
}

/// The part of a link that follows `section`, or else all that was typed.
fn id_in<'a>(typed: &'a str, section: &str) -> &'a str {
    typed.rsplit_once(section).map_or(typed, |(_, rest)| rest.split(['/', '?', '#']).next().unwrap_or(rest))
}

async fn remove_puzzle(store: &Store, typed: &str) -> anyhow::Result<()> {
    let id = PuzzleId::parse(id_in(typed, "/tiles/")).filter(|id| matches!(id, PuzzleId::Custom(_)));
    let id = id.context("give a custom puzzle's link, or its id, which begins with c-")?.to_string();
    ensure!(store.puzzle(&id).await?.is_some(), "there is no puzzle {id}");
    store.remove_puzzles(vec![id.clone()]).await?;
    println!("Removed the puzzle {id}");
    Ok(())
}

async fn remove_group(store: &Store, typed: &str) -> anyhow::Result<()> {
    let id = parse_short_id(id_in(typed, "/g/")).context("give a group's link, or its id of 10 letters and digits")?;
    let group = store.group(&id).await?.with_context(|| format!("there is no group {id}"))?;
    store.remove_group(&id).await?;
    println!("Removed the group {}", group.name.as_str());
    Ok(())
}

async fn remove_room(store: &Store, typed: &str) -> anyhow::Result<()> {
    let room = RoomId::parse(id_in(typed, "/r/")).context("give a room's link, or its id of 10 letters and digits")?;
    ensure!(store.has_room(&room).await?, "there is no room {}", room.as_str());
    store.remove_room(&room).await?;
    println!("Removed the room {}", room.as_str());
    Ok(())
}
