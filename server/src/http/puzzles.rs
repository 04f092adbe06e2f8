//! The tile puzzle's routes.

use std::sync::Arc;

use axum::{
    Json,
    extract::FromRequestParts,
    http::{HeaderMap, StatusCode, Uri, request::Parts},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::{
    Attempt, Code, Daily, DailyPuzzle, DealtPuzzle, Leaderboard, NewPractice, PuzzleClock, PuzzleLink, PuzzleStats,
    Solution, Solved, Unsolved,
};
use paizhuo_tiles::{Level, verify};

use super::{
    Shared,
    error::{ApiError, ApiResult},
    extract::{Address, Body, Caller, ListTurn, Segment, bad_token, parameter},
};
use crate::{
    app::App,
    puzzle::{Found, PuzzleId, parse_day},
};

impl FromRequestParts<Arc<App>> for Found {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Found> {
        let Ok(Segment(id)) = Segment::from_request_parts(parts, app).await;
        let Address(address) = Address::from_request_parts(parts, app).await?;
        Ok(app.puzzles.find(&id, address, &app.limits).await?)
    }
}

pub async fn daily(app: Shared, caller: Option<Caller>, uri: Uri) -> ApiResult<Json<Daily>> {
    let bad_date = || ApiError::new(Code::BadMessage, "date is a day of the calendar, as YYYY-MM-DD");
    let asked = parameter(&uri, "date").map(|date| parse_day(&date).ok_or_else(bad_date)).transpose()?;
    let (day, next_in_ms) = app.puzzles.open_day(asked)?;
    let mut puzzles = Vec::new();
    for &level in Level::ALL {
        let id = PuzzleId::Daily(day, level).to_string();
        let play = match &caller {
            Some(caller) => app.store.play(&id, &caller.player.id).await?,
            None => None,
        };
        puzzles.push(DailyPuzzle { id, level, result: play.and_then(|play| play.result) });
    }
    Ok(Json(Daily { date: day.to_string(), next_in_ms, puzzles }))
}

pub async fn board(puzzle: Found) -> Json<DealtPuzzle> {
    Json(puzzle.dealt)
}

pub async fn practice(
    app: Shared,
    Address(address): Address,
    headers: HeaderMap,
    Body(wanted): Body<NewPractice>,
) -> ApiResult<(StatusCode, Json<PuzzleLink>)> {
    let id = app.puzzles.practice(wanted, address, &app.limits).await?.to_string();
    let url = format!("{}/tiles/{id}", app.origins.for_links(&headers));
    Ok((StatusCode::CREATED, Json(PuzzleLink { id, url })))
}

pub async fn start(
    app: Shared,
    Address(address): Address,
    caller: Caller,
    puzzle: Found,
) -> ApiResult<Json<PuzzleClock>> {
    app.limits.results.spend(address)?;
    Ok(Json(app.puzzles.start(&puzzle, &caller.player.id).await?))
}

pub async fn solve(
    app: Shared,
    Address(address): Address,
    caller: Option<Caller>,
    puzzle: Found,
    Body(attempt): Body<Attempt>,
) -> ApiResult<Response> {
    let power_ups = match verify(&puzzle.dealt.puzzle, &attempt.moves) {
        Ok(power_ups) => power_ups as u32,
        Err(bad) => return Ok((StatusCode::UNPROCESSABLE_ENTITY, Json(Unsolved::from(bad))).into_response()),
    };
    let result = match caller {
        Some(caller) => {
            app.limits.results.spend(address)?;
            app.puzzles.solved(&puzzle, &caller.player.id, power_ups).await?
        }
        None => None,
    };
    Ok(Json(Solved { solved: true, power_ups, result }).into_response())
}

pub async fn leaderboard(
    app: Shared,
    caller: Option<Caller>,
    puzzle: Found,
    _turn: ListTurn,
    uri: Uri,
) -> ApiResult<Json<Leaderboard>> {
    let id = &puzzle.dealt.id;
    let caller = caller.as_ref().map(|caller| &caller.player.id);
    Ok(Json(match parameter(&uri, "scope").as_deref() {
        None | Some("everyone") => app.store.leaderboard(id, caller).await?,
        Some("friends") => app.store.leaderboard_of_friends(id, caller.ok_or_else(bad_token)?).await?,
        Some(_) => return Err(ApiError::new(Code::BadMessage, "scope is everyone or friends")),
    }))
}

pub async fn solution(app: Shared, puzzle: Found) -> ApiResult<Json<Solution>> {
    Ok(Json(app.puzzles.solution(puzzle)?))
}

pub async fn stats(app: Shared, caller: Caller, _turn: ListTurn) -> ApiResult<Json<PuzzleStats>> {
    Ok(Json(app.puzzles.stats(&caller.player.id).await?))
}
