//! The daily deal.

use aide::axum::routing::{get, post};
use axum::{
    Json,
    http::{HeaderMap, Uri},
};
use paizhuo_protocol::{DailyDeal, NewDailyAttempt, RoomLink};
use serde_json::json;

use super::{
    error::ApiResult,
    extract::{Address, Body, Caller, ListTurn, OptionalCaller, Shared, parameter},
    puzzles::open_day,
    rooms::link_to,
    routes::Routes,
};
use crate::duplicate::daily;

pub fn routes() -> Routes {
    Routes::about("daily deal")
        .route("/v1/challenges/daily", post(attempt), |route| {
            route
                .named("playDailyDeal", "Begin or resume a day's deals")
                .gives::<RoomLink>(200, "The caller's room, which is the same on every call. It is in play.")
                .refuses(&[403, 404])
        })
        .route("/v1/challenges/daily", get(standing), |route| {
            let date = json!({"type": "string", "format": "date"});
            route
                .named("getDailyDeal", "Read a day's ranking")
                .query("date", "A day of the past year, in the server's time zone; today if left out.", date)
                .gives::<DailyDeal>(200, "The ranking. With a token, it has the caller's attempt and streak.")
                .refuses(&[404])
        })
}

async fn attempt(
    app: Shared,
    Address(address): Address,
    caller: Caller,
    headers: HeaderMap,
    Body(wanted): Body<NewDailyAttempt>,
) -> ApiResult<Json<RoomLink>> {
    let (day, _) = open_day(&app, wanted.date.as_deref())?;
    Ok(link_to(&app, &headers, &daily::room_of(&app, address, caller.player, day, &wanted).await?))
}

async fn standing(
    app: Shared,
    OptionalCaller(caller): OptionalCaller,
    _turn: ListTurn,
    uri: Uri,
) -> ApiResult<Json<DailyDeal>> {
    let (day, next_in_ms) = open_day(&app, parameter(&uri, "date").as_deref())?;
    Ok(Json(daily::standing(&app, day, next_in_ms, caller.map(|caller| caller.player)).await?))
}
