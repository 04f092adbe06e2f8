//! The inside of `paizhuo load`, which measures a server by playing in many of its rooms at once.
//!
//! Only the `paizhuo` binary uses this crate, and any version may change its API.

#![doc(hidden)]

mod client;
mod room;
mod tally;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use paizhuo_protocol::{Code, ErrorBody, Refusal, RoomLink};
use paizhuo_shengji::Game;
use rand::RngExt;
use serde_json::json;
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until, timeout},
};
use url::Url;

pub use self::tally::Report;
use self::{room::Room, tally::Tally};

/// How many rooms are set up at a time.
const CONCURRENT_SETUPS: usize = 32;
/// About the moves in a hand for each seat. Half are passes and declarations during the deal.
const MOVES_PER_SEAT: usize = 49;
/// The pause between a room's moves until every room is in play.
const WARM_UP_PAUSE: Duration = Duration::from_secs(5);
/// A server that takes longer than this has failed.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Plan {
    pub url: Url,
    pub rooms: usize,
    /// Three play Sandaha, four play Tractor, and more play Finding Friends.
    pub seats: usize,
    pub duration: Duration,
    /// The time from one move of a room to its next.
    pub pause: Duration,
    pub passphrase: Option<String>,
    /// How many files this process may have open.
    pub max_open_files: usize,
}

pub async fn run(plan: Plan) -> anyhow::Result<Report> {
    let seats = plan.seats;
    let files = plan.max_open_files;
    if plan.rooms > files.saturating_sub(2 * CONCURRENT_SETUPS) / seats {
        bail!("{} rooms need {seats} open files each, and the system allows {files}; raise `ulimit -n`", plan.rooms);
    }
    let plan = Arc::new(plan);
    let (begin, begun) = watch::channel(None);
    let progress = ProgressBar::new(plan.rooms as u64);
    let open = |_| async {
        let room = timeout(TIMEOUT, open(plan.clone())).await.context("the server didn't answer in time")??;
        progress.inc(1);
        anyhow::Ok(tokio::spawn(play(room, plan.clone(), begun.clone())))
    };
    let tasks = stream::iter(0..plan.rooms).map(open).buffer_unordered(CONCURRENT_SETUPS).try_collect().await;
    progress.finish_and_clear();
    let tasks: Vec<_> = tasks.map_err(add_advice).with_context(|| format!("can't set up the rooms at {}", plan.url))?;
    eprintln!("{} rooms are in play; measuring for {} s", plan.rooms, plan.duration.as_secs_f64());
    begin.send_replace(Some(Instant::now()));
    // The sockets stay open until the last room is done, so that closing them is not measured.
    let mut total = Tally::default();
    let mut rooms = Vec::new();
    for task in tasks {
        let (tally, room) = task.await?;
        total.add(tally);
        rooms.push(room);
    }
    if let Some(error) = &total.first_error {
        eprintln!("The first error: {error}");
    }
    Ok(total.report())
}

fn add_advice(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<Refusal>() {
        Some(refusal) if refusal.is(Code::RateLimited) => error.context("start the server with --no-rate-limits"),
        Some(refusal) if refusal.is(Code::BadPassphrase) => error.context("give the server's --passphrase"),
        _ => error,
    }
}

/// A new room, played to a random point of its first hand so that the rooms aren't all dealing at once.
async fn open(plan: Arc<Plan>) -> anyhow::Result<Room> {
    let url = plan.url.clone();
    let seats = plan.seats;
    let id = tokio::task::spawn_blocking(move || create_room(&plan)).await??;
    let mut room = Room::start(&url, &id, seats).await?;
    let moves = rand::rng().random_range(0..MOVES_PER_SEAT * seats);
    for _ in 0..moves {
        room.make_move(&mut Tally::default()).await?;
    }
    Ok(room)
}

fn create_room(plan: &Plan) -> anyhow::Result<String> {
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).timeout_global(Some(TIMEOUT));
    let (game, rules) = match plan.seats {
        3 => (Game::Sandaha, json!({"seats": 3})),
        // A server from before `seats` would refuse that switch.
        4 => (Game::Tractor, json!({})),
        seats => (Game::Friends, json!({"seats": seats})),
    };
    let body = json!({"game": game, "rules": rules, "pace": "lockstep", "passphrase": plan.passphrase}).to_string();
    let reply = config.build().new_agent().post(plan.url.join("/api/v1/rooms")?.as_str()).send(body)?;
    let status = reply.status();
    let text = reply.into_body().read_to_string()?;
    if let Ok(ErrorBody { error }) = serde_json::from_str(&text) {
        return Err(error.into());
    }
    let link = serde_json::from_str::<RoomLink>(&text).ok();
    Ok(link.with_context(|| format!("it answered {status} with no room, so it may not be Paizhuo"))?.id)
}

/// After an error, the room counts it and stops playing.
async fn play(mut room: Room, plan: Arc<Plan>, begun: watch::Receiver<Option<Instant>>) -> (Tally, Room) {
    let mut tally = Tally::default();
    if let Err(error) = keep_playing(&mut room, &plan, begun, &mut tally).await {
        tally.fail(&error);
    }
    (tally, room)
}

async fn keep_playing(
    room: &mut Room,
    plan: &Plan,
    mut begun: watch::Receiver<Option<Instant>>,
    tally: &mut Tally,
) -> anyhow::Result<()> {
    let late = "no update came in time";
    let began = loop {
        if let Some(began) = *begun.borrow_and_update() {
            break began;
        }
        tokio::select! {
            changed = begun.changed() => changed?,
            () = sleep(WARM_UP_PAUSE) => timeout(TIMEOUT, room.make_move(&mut Tally::default())).await.context(late)??,
        }
    };
    let mut due = began + plan.pause.mul_f64(rand::random());
    let end = began + plan.duration;
    while due < end {
        if due > Instant::now() {
            sleep_until(due).await;
        }
        timeout(TIMEOUT, room.make_move(tally)).await.context(late)??;
        // A room that has fallen behind doesn't hurry to catch up.
        due = (due + plan.pause).max(Instant::now());
    }
    sleep_until(end).await;
    Ok(())
}
