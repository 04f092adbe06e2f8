//! Deleting what has been kept for long enough, measuring the rest, and acting on what `paizhuo remove` has done.

use std::{collections::HashMap, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use crate::{
    app::App,
    limits::{CUSTOM_PUZZLES, PRACTICE_PUZZLES},
    store::{Removal, StoreError, now_ms},
};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// After a start, the players who are reconnecting come first.
const FIRST_SWEEP: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);
const MEASURE_EVERY: Duration = Duration::from_secs(2);
const POLL_EVERY: Duration = Duration::from_secs(1);
/// A removal may be committed this long after the time in its row.
const COMMIT_DELAY_MS: i64 = 30_000;

/// For each of these, 0 means no limit.
#[derive(Clone, Copy)]
pub struct Retention {
    pub days: u32,
    pub lockstep_moves: u64,
}

/// Sweeps each hour, and sooner when `lockstep` rooms have made a tenth of the moves that are kept. It never returns.
pub async fn keep_sweeping(app: &App, retention: Retention) {
    let step = if retention.lockstep_moves == 0 { u64::MAX } else { retention.lockstep_moves.div_ceil(10) };
    let mut wait = FIRST_SWEEP;
    let mut due = u64::MAX;
    loop {
        let uptime = app.store.uptime().await;
        let began = Instant::now();
        let _ = timeout(wait, app.rooms.lockstep().wait_for_entries(due)).await;
        // Uptime grows only by this wait, on the monotonic clock. The cap keeps a frozen process from ageing anything.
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
    store.stamp_used_rooms().await?;
    // A stamp can be older than the use that it stands for, by an hour or for a guest by half a day more.
    // The extra day covers that.
    let cutoff = if days == 0 { 0 } else { uptime - (i64::from(days) + 1) * DAY_MS };
    let mut rooms = store.expired_rooms(cutoff).await?;
    if lockstep_moves > 0 {
        let mut kept = 0;
        // The most recent rooms are kept until their entries add up to the limit.
        // A room that is over the limit by itself is deleted and isn't added, so it doesn't push out the older ones.
        for (room, entries) in store.lockstep_rooms().await?.into_iter().rev() {
            kept += if entries > lockstep_moves { 0 } else { entries };
            rooms.extend((kept.max(entries) > lockstep_moves).then_some(room));
        }
    }
    for room in &rooms {
        app.rooms.notify_removal(&Removal::Room(room.clone()));
        store.remove_room(room).await?;
    }
    let rooms = rooms.len();
    let guests = store.expire_guests(cutoff).await?;
    let puzzles = store.expire_puzzles("p-", cutoff, PRACTICE_PUZZLES).await?
        + store.expire_puzzles("c-", cutoff, CUSTOM_PUZZLES).await?;
    store.expire_days().await?;
    store.expire_tournaments(cutoff).await?;
    store.expire_groups().await?;
    store.expire_removals(uptime - DAY_MS).await?;
    if rooms + guests + puzzles > 0 {
        tracing::info!(rooms, guests, puzzles, "deleted what had expired");
    }
    store.count_older_results().await
}

/// Measures the database for the limit on its size. It never returns.
pub async fn keep_measuring(app: &App) {
    loop {
        let spent = app.limits.storage.spent();
        if let Ok(size) = app.store.size().await {
            app.limits.storage.set_measured_size(size, spent);
        }
        sleep(MEASURE_EVERY).await;
    }
}

/// Sends away whoever is connected as a removed player, with a removed token or to a removed room. It never returns.
pub async fn keep_polling_removals(app: &App) {
    let mut polled_at = now_ms();
    let mut known = HashMap::new();
    loop {
        sleep(POLL_EVERY).await;
        if app.limits.sockets.is_unused() {
            continue;
        }
        let now = now_ms();
        let Ok(recent) = app.store.removals_after(polled_at - COMMIT_DELAY_MS).await else { continue };
        for (_, removal) in recent.iter().filter(|(id, _)| !known.contains_key(*id)) {
            app.rooms.notify_removal(removal);
        }
        polled_at = now;
        known = recent;
    }
}
