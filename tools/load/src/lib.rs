//! Playing in many rooms of a server at once, to measure it.

mod party;
mod seat;
mod tally;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use paizhuo_protocol::{Code, ErrorBody, Refusal, RoomLink};
use rand::RngExt;
use serde_json::json;
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until, timeout},
};
use url::Url;

pub use self::tally::Report;
use self::{party::Party, tally::Tally};
use crate::limits::raise_file_limit;

/// How many rooms are set up at a time.
const OPENING: usize = 32;
/// About the moves in a hand of Tractor, of which 100 answer the deal.
const HAND: u32 = 195;
/// The pause between a room's moves until every room is in play.
const IDLING: Duration = Duration::from_secs(5);
/// A server that takes longer than this has failed.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Plan {
    pub url: Url,
    pub rooms: usize,
    pub seconds: Duration,
    /// From one move of a room to its next.
    pub pause: Duration,
    pub passphrase: Option<String>,
}

pub async fn run(plan: Plan) -> anyhow::Result<Report> {
    let files = raise_file_limit();
    if plan.rooms > files.saturating_sub(2 * OPENING) / 4 {
        bail!("{} rooms need four open files each, and the system allows {files}; raise `ulimit -n`", plan.rooms);
    }
    let (plan, (begin, begun)) = (Arc::new(plan), watch::channel(None));
    let progress = ProgressBar::new(plan.rooms as u64);
    let open = |_| async {
        let party = timeout(PATIENCE, open(plan.clone())).await.context("the server didn't answer in time")??;
        progress.inc(1);
        anyhow::Ok(tokio::spawn(play(party, plan.clone(), begun.clone())))
    };
    let rooms = stream::iter(0..plan.rooms).map(open).buffer_unordered(OPENING).try_collect().await;
    progress.finish_and_clear();
    let rooms: Vec<_> = rooms.map_err(explain).with_context(|| format!("can't set up the rooms at {}", plan.url))?;
    eprintln!("{} rooms are in play; measuring for {} s", plan.rooms, plan.seconds.as_secs_f64());
    begin.send_replace(Some(Instant::now()));
    // The sockets stay open until the last room is done, so that no departure is measured.
    let (mut total, mut parties) = (Tally::default(), Vec::new());
    for room in rooms {
        let (tally, party) = room.await?;
        total.add(tally);
        parties.push(party);
    }
    if let Some(error) = &total.first_error {
        eprintln!("The first error: {error}");
    }
    Ok(total.report())
}

fn explain(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<Refusal>() {
        Some(refusal) if refusal.is(Code::RateLimited) => error.context("start the server with --no-rate-limits"),
        Some(refusal) if refusal.is(Code::BadPassphrase) => error.context("give the server's --passphrase"),
        _ => error,
    }
}

/// A new room, played to a random point of its first hand so that the rooms aren't all dealing at once.
async fn open(plan: Arc<Plan>) -> anyhow::Result<Party> {
    let url = plan.url.clone();
    let room = tokio::task::spawn_blocking(move || create_room(&plan)).await??;
    let mut party = Party::start(&url, &room).await?;
    let moves = rand::rng().random_range(0..HAND);
    for _ in 0..moves {
        party.make_a_move(&mut Tally::default()).await?;
    }
    Ok(party)
}

fn create_room(plan: &Plan) -> anyhow::Result<String> {
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).timeout_global(Some(PATIENCE));
    let body = json!({"game": "tractor", "pace": "lockstep", "passphrase": plan.passphrase}).to_string();
    let reply = config.build().new_agent().post(plan.url.join("/api/v1/rooms")?.as_str()).send(body)?;
    let (status, text) = (reply.status(), reply.into_body().read_to_string()?);
    if let Ok(ErrorBody { error }) = serde_json::from_str(&text) {
        return Err(error.into());
    }
    let link = serde_json::from_str::<RoomLink>(&text).ok();
    Ok(link.with_context(|| format!("it answered {status} with no room, so it may not be Paizhuo"))?.id)
}

/// A room that meets an error counts it, and plays no more.
async fn play(mut party: Party, plan: Arc<Plan>, begun: watch::Receiver<Option<Instant>>) -> (Tally, Party) {
    let mut tally = Tally::default();
    if let Err(error) = keep_playing(&mut party, &plan, begun, &mut tally).await {
        tally.fail(&error);
    }
    (tally, party)
}

async fn keep_playing(
    party: &mut Party,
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
            () = sleep(IDLING) => timeout(PATIENCE, party.make_a_move(&mut Tally::default())).await.context(late)??,
        }
    };
    let (mut due, end) = (began + plan.pause.mul_f64(rand::random()), began + plan.seconds);
    while due < end {
        if due > Instant::now() {
            sleep_until(due).await;
        }
        timeout(PATIENCE, party.make_a_move(tally)).await.context(late)??;
        // A room that has fallen behind doesn't hurry to catch up.
        due = (due + plan.pause).max(Instant::now());
    }
    sleep_until(end).await;
    Ok(())
}
