//! Deleting what has been kept for long enough, measuring the rest, and acting on what `paizhuo remove` has done.

use std::{collections::HashMap, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use crate::{
    app::App,
    limits::PRACTICE_PUZZLES,
    store::{Removal, StoreError, now_ms},
};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// After a start, the players who are reconnecting come first.
const FIRST_SWEEP: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);
const MEASURE_EVERY: Duration = Duration::from_secs(2);
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// A removal may be committed this long after the time that it bears.
const LATENESS_MS: i64 = 30_000;

/// For each of these, 0 means no limit.
#[derive(Clone, Copy)]
pub struct Retention {
    pub days: u32,
    pub lockstep_moves: u64,
}

/// Sweeps each hour, and sooner when bots have played a tenth of what is kept. It never returns.
pub async fn keep_sweeping(app: &App, retention: Retention) {
    let step = if retention.lockstep_moves == 0 { u64::MAX } else { retention.lockstep_moves.div_ceil(10) };
    let mut wait = FIRST_SWEEP;
    let mut due = u64::MAX;
    loop {
        let uptime = app.store.uptime().await;
        let began = Instant::now();
        let _ = timeout(wait, app.rooms.lockstep().reaches(due)).await;
        // Only this wait, on the monotonic clock, ages anything. A process that was frozen in it counts no more.
        let waited_ms = began.elapsed().min(wait).as_millis() as i64;
        wait = SWEEP_EVERY;
        due = app.rooms.lockstep().entries().saturating_add(step);
        if let Err(error) = async { sweep(app, retention, uptime? + waited_ms).await }.await {
            tracing::warn!(%error, "can't delete what has expired");
        }
    }
}

async fn sweep(app: &App, Retention { days, lockstep_moves }: Retention, uptime: i64) -> Result<(), StoreError> {
    let store = &app.store;
    store.raise_uptime(uptime).await?;
    store.note_used_rooms().await?;
    // The extra day covers stamps that are early: by up to a sweep, and a guest's by half a day more.
    let cutoff = if days == 0 { 0 } else { uptime - (i64::from(days) + 1) * DAY_MS };
    let mut rooms = store.expired_rooms(cutoff).await?;
    if lockstep_moves > 0 {
        let mut kept = 0;
        // From the most recent back. A room that alone is too long goes without taking the older ones with it.
        for (room, entries) in store.lockstep_rooms().await?.into_iter().rev() {
            kept += if entries > lockstep_moves { 0 } else { entries };
            rooms.extend((kept.max(entries) > lockstep_moves).then_some(room));
        }
    }
    for room in &rooms {
        app.rooms.enforce(&Removal::Room(room.clone()));
        store.remove_room(room).await?;
    }
    let (rooms, guests) = (rooms.len(), store.expire_guests(cutoff).await?);
    let puzzles = store.expire_practice(cutoff, PRACTICE_PUZZLES).await?;
    store.expire_removals(uptime - DAY_MS).await?;
    if rooms + guests + puzzles > 0 {
        tracing::info!(rooms, guests, puzzles, "deleted what had expired");
    }
    store.count_older_results().await
}

/// Keeps the limit on the database's size informed. It never returns.
pub async fn keep_measuring(app: &App) {
    loop {
        let spent = app.limits.space.spent();
        if let Ok(size) = app.store.size().await {
            app.limits.space.note_size(size, spent);
        }
        sleep(MEASURE_EVERY).await;
    }
}

/// Sends away whoever is connected as a removed player, with a removed token or to a removed room. It never returns.
pub async fn enforce_removals(app: &App) {
    let (mut looked_at, mut known) = (now_ms(), HashMap::new());
    loop {
        sleep(LOOK_EVERY).await;
        if app.limits.sockets.are_all_free() {
            continue;
        }
        let now = now_ms();
        let Ok(recent) = app.store.removals_after(looked_at - LATENESS_MS).await else { continue };
        recent.iter().filter(|(id, _)| !known.contains_key(*id)).for_each(|(_, removal)| app.rooms.enforce(removal));
        (looked_at, known) = (now, recent);
    }
}
