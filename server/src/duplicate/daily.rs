//! The daily deal (每日一局): two Tractor hands a day, with one attempt for each guest.

use std::net::IpAddr;

use jiff::{ToSpan, civil::Date};
use paizhuo_protocol::{Contest, DailyDeal, DailyEntry, NewDailyAttempt, Player, Refusal, Settings};
use paizhuo_shengji::{Game, Seat};

use crate::{
    app::App,
    ids::RoomId,
    puzzle::streaks,
    room::Entrant,
    store::{DealSet, HAND_BYTES, NewTable, StoreError, unavailable},
};

/// The player's seat. It banks the first hand, and the next seat banks the second.
const SEAT: Seat = Seat::FIRST;

fn contest(day: Date) -> Contest {
    Contest::Daily { date: day.to_string() }
}

/// The player's room for `day`, which the first call creates.
pub async fn room_of(
    app: &App,
    address: IpAddr,
    player: Player,
    day: Date,
    wanted: &NewDailyAttempt,
) -> Result<RoomId, Refusal> {
    let contest = contest(day);
    let id = player.id.clone();
    let find = async || {
        let attempt = app.store.daily_attempt(&contest, &id).await?;
        Ok::<_, StoreError>(attempt.and_then(|(attempt, _)| RoomId::parse(&attempt.room)))
    };
    if let Some(room) = find().await? {
        return Ok(room);
    }
    // The limit is spent first, so that it also slows guessing the passphrase.
    app.limits.rooms.spend(address)?;
    if !app.store.has_had_seat(&id).await? {
        app.passphrase.check(wanted.passphrase.as_deref())?;
    }
    app.rooms.check_duplicate_capacity()?;
    let mut set = deals_of(app, address, day).await?;
    set.settings.pace = wanted.pace.unwrap_or_default();
    let table = NewTable::for_people(&set, 1, &[Entrant { player, seat: SEAT, has_gone: false }], Some(id.clone()))?;
    app.limits.storage.quota_of(address).spend(table.bytes())?;
    match app.store.create_table(&contest, table).await {
        // Another tab may have come first.
        Ok(()) | Err(StoreError::Conflict) => app.ai_tables.request(&contest),
        Err(error) => return Err(error.into()),
    }
    find().await?.ok_or_else(unavailable)
}

/// A day is shuffled when its first player comes, so nothing exists from which to work out a later day's cards.
async fn deals_of(app: &App, address: IpAddr, day: Date) -> Result<DealSet, Refusal> {
    if let Some(set) = app.store.deal_set(&contest(day)).await? {
        return Ok(set);
    }
    let settings = Settings::of(Game::Tractor);
    let bankers = [SEAT, settings.rules.ring().after(SEAT, 1)];
    // This is for the records of the AI's table.
    app.limits.storage.quota_of(address).spend(bankers.len() * HAND_BYTES)?;
    let set = DealSet::shuffled(contest(day), settings, None, bankers, app.rooms.shuffler());
    Ok(app.store.keep_days_deals(set, app.puzzles.calendar.start_of(day.saturating_add(1.day()))).await?)
}

/// Where `day` stands, as `viewer` may see it.
pub async fn standing(app: &App, day: Date, next_in_ms: u32, viewer: Option<Player>) -> Result<DailyDeal, StoreError> {
    let store = &app.store;
    let contest = contest(day);
    let today = app.puzzles.calendar.today();
    let mut deal = DailyDeal {
        date: day.to_string(),
        today: today.to_string(),
        next_in_ms,
        entries: store.daily_entries(&contest).await?,
        own: None,
        total: store.daily_entries_above(&contest, i32::MIN).await?,
        attempt: None,
        ai: store.ai_table(&contest).await?.map(Into::into),
        streak: 0,
        best_streak: 0,
    };
    if let Some(Player { id, name }) = viewer.clone() {
        (deal.streak, deal.best_streak) = streaks(&store.days_played(&id).await?, today);
        if let Some((attempt, is_ranked)) = store.daily_attempt(&contest, &id).await? {
            if is_ranked {
                let rank = store.daily_entries_above(&contest, attempt.result.score).await? + 1;
                deal.own = Some(DailyEntry { rank, name, result: attempt.result.clone() });
            }
            deal.attempt = Some(attempt);
        }
    }
    if deal.ai.is_none() && deal.attempt.is_some() {
        app.ai_tables.request(&contest);
    }
    // Even a hand's total says something of its cards.
    if store.hides_deals(&contest, viewer.as_ref().map(|player| &player.id)).await? {
        deal.entries.iter_mut().for_each(|entry| entry.result.hands.clear());
        deal.ai = None;
    }
    Ok(deal)
}
