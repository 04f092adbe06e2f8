//! What the daily puzzles' plays add up to.

use aide::axum::routing::get;
use axum::{Json, http::Uri};
use paizhuo_protocol::{Code, Totals, Turnout};
use serde_json::json;

use super::{
    error::{ApiError, ApiResult},
    extract::{ListTurn, OptionalCaller, Shared, bad_token, parameter},
    groups::group_of,
    puzzles::open_day,
    routes::Routes,
};
use crate::totals::{Period, board_of};

const DATE: &str = "A day of the past year, in the server's time zone; today if left out.";

pub fn routes() -> Routes {
    let date = || json!({"type": "string", "format": "date"});
    Routes::about("puzzles")
        .route("/v1/puzzles/turnout", get(turnout), |route| {
            route
                .named("getTurnout", "Count who tried and who passed a day's puzzles")
                .query("date", DATE, date())
                .gives::<Turnout>(200, "The counts.")
                .refuses(&[404, 503])
        })
        .route("/v1/puzzles/totals", get(totals), |route| {
            let period = json!({"type": "string", "enum": ["week", "day"], "default": "week"});
            route
                .named("getTotals", "Read the board of a week or a day")
                .query("date", DATE, date())
                .query("period", "That day alone, or its week from Monday to Sunday.", period)
                .query(
                    "group",
                    "The id of a group that the caller is in; everyone if left out.",
                    json!({"type": "string"}),
                )
                .gives::<Totals>(200, "The board.")
                .refuses(&[403, 404])
        })
}

async fn turnout(app: Shared, _turn: ListTurn, uri: Uri) -> ApiResult<Json<Turnout>> {
    let (day, _) = open_day(&app, parameter(&uri, "date").as_deref())?;
    Ok(Json(app.overall.turnout(&app.store, day).await?))
}

async fn totals(
    app: Shared,
    OptionalCaller(caller): OptionalCaller,
    _turn: ListTurn,
    uri: Uri,
) -> ApiResult<Json<Totals>> {
    let (day, _) = open_day(&app, parameter(&uri, "date").as_deref())?;
    let period = match parameter(&uri, "period").as_deref() {
        None | Some("week") => Period::week_of(day),
        Some("day") => Period::day(day),
        Some(_) => return Err(ApiError::new(Code::BadMessage, "period is week or day")),
    };
    let caller = caller.as_ref().map(|caller| &caller.player.id);
    let Some(group) = parameter(&uri, "group") else {
        return Ok(Json(app.overall.board(&app.store, period, caller).await?));
    };
    let caller = caller.ok_or_else(bad_token)?;
    Ok(Json(board_of(&app.store, &group_of(&app, &group, caller).await?.member_ids(), period, caller).await?))
}
