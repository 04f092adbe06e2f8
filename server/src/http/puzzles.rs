//! The tile puzzle's routes.

use std::sync::Arc;

use aide::{
    OperationInput,
    axum::routing::{get, post},
    generate::GenContext,
    openapi::Operation,
};
use axum::{
    Json,
    extract::FromRequestParts,
    http::{HeaderMap, StatusCode, Uri, request::Parts},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::{
    Attempt, AttemptReport, Code, Daily, DailyPuzzle, DealtPuzzle, Leaderboard, NewPractice, PuzzleClock, PuzzleLink,
    PuzzleProgress, PuzzleStats, Solution, Solved, Unsolved,
};
use paizhuo_tiles::{Illegal, Level, verify};
use serde_json::json;

use super::{
    error::{ApiError, ApiResult},
    extract::{Address, Body, Caller, ListTurn, OptionalCaller, Segment, Shared, bad_token, parameter},
    groups::group_of,
    routes::{Description, Routes},
};
use crate::{
    app::App,
    puzzle::{PuzzleId, StoredPuzzle, check_attempt_id, parse_day},
    store::AttemptKey,
};

pub fn routes() -> Routes {
    Routes::about("puzzles")
        .route("/v1/puzzles/daily", get(daily), |route| {
            let date = json!({"type": "string", "format": "date"});
            route
                .named("getDaily", "List a day's puzzles")
                .query("date", "A day of the past year, in the server's time zone; today if left out.", date)
                .gives::<Daily>(200, "The puzzles, with the caller's results.")
                .refuses(&[404])
        })
        .route("/v1/puzzles/practice", post(practice), |route| {
            route
                .named("createPractice", "Deal a practice puzzle")
                .gives::<PuzzleLink>(201, "The new puzzle.")
                .refuses(&[503])
        })
        .route("/v1/puzzles/{id}", get(board), |route| {
            route.named("getPuzzle", "Read a puzzle").gives::<DealtPuzzle>(200, "The board.")
        })
        .route("/v1/puzzles/{id}/start", post(start), |route| {
            route
                .named("startPuzzle", "Start the caller's clock")
                .gives::<PuzzleClock>(200, "The clock, which only the first call starts.")
        })
        .route("/v1/puzzles/{id}/progress", get(progress), |route| {
            route
                .named("getPuzzleProgress", "Read the caller's attempts and result")
                .gives::<PuzzleProgress>(200, "Where the caller stands. Asking starts nothing.")
        })
        .route("/v1/puzzles/{id}/attempts", post(report), |route| {
            route
                .named("reportAttempt", "Report an attempt's moves so far")
                .gives::<PuzzleProgress>(200, "Where the caller stands, with this attempt's time.")
                .gives::<Unsolved>(422, "A move is illegal.")
        })
        .route("/v1/puzzles/{id}/solutions", post(solve), |route| {
            route
                .named("solvePuzzle", "Submit a solution")
                .gives::<Solved>(200, "The moves clear the puzzle. Without a token, nothing is recorded.")
                .gives::<Unsolved>(422, "The moves are no solution.")
        })
        .route("/v1/puzzles/{id}/solution", get(solution), |route| {
            route
                .named("getSolution", "Read the server's solution")
                .gives::<Solution>(200, "The solution.")
                .refuses(&[403])
        })
        .route("/v1/puzzles/{id}/leaderboard", get(leaderboard), |route| {
            let meaning = "`friends` have had a seat in a room with the caller, whose token is then needed.";
            let scope = json!({"type": "string", "enum": ["everyone", "friends"], "default": "everyone"});
            route
                .named("getLeaderboard", "Read a puzzle's best results")
                .query("scope", meaning, scope)
                .query(
                    "group",
                    "In place of `scope`, the id of a group that the caller is in.",
                    json!({"type": "string"}),
                )
                .refuses(&[403])
                .gives::<Leaderboard>(200, "The best results, and the caller's own.")
        })
        .route("/v1/players/me/puzzles", get(stats), |route| {
            route
                .named("getPuzzleStats", "Read the caller's streak and totals")
                .gives::<PuzzleStats>(200, "The caller's record.")
        })
}

impl OperationInput for StoredPuzzle {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        Description(operation).refuses(&[404, 503]);
    }
}

impl FromRequestParts<Arc<App>> for StoredPuzzle {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<StoredPuzzle> {
        let Ok(Segment(id)) = Segment::from_request_parts(parts, app).await;
        let Address(address) = Address::from_request_parts(parts, app).await?;
        Ok(app.puzzles.find(&id, address, &app.limits).await?)
    }
}

/// The day that was `typed`, or else today, and the time until tomorrow.
pub fn open_day(app: &Shared, typed: Option<&str>) -> ApiResult<(jiff::civil::Date, u32)> {
    let bad_date = || ApiError::new(Code::BadMessage, "date is a day of the calendar, as YYYY-MM-DD");
    let asked = typed.map(|date| parse_day(date).ok_or_else(bad_date)).transpose()?;
    Ok(app.puzzles.open_day(asked)?)
}

async fn daily(app: Shared, OptionalCaller(caller): OptionalCaller, uri: Uri) -> ApiResult<Json<Daily>> {
    let (day, next_in_ms) = open_day(&app, parameter(&uri, "date").as_deref())?;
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

async fn board(puzzle: StoredPuzzle) -> Json<DealtPuzzle> {
    Json(puzzle.dealt)
}

async fn practice(
    app: Shared,
    Address(address): Address,
    headers: HeaderMap,
    Body(wanted): Body<NewPractice>,
) -> ApiResult<(StatusCode, Json<PuzzleLink>)> {
    Ok(created(&app, &headers, &app.puzzles.practice(wanted, address, &app.limits).await?))
}

pub fn created(app: &App, headers: &HeaderMap, id: &PuzzleId) -> (StatusCode, Json<PuzzleLink>) {
    let url = format!("{}/tiles/{id}", app.origins.for_links(headers));
    (StatusCode::CREATED, Json(PuzzleLink { id: id.to_string(), url }))
}

async fn start(
    app: Shared,
    Address(address): Address,
    caller: Caller,
    puzzle: StoredPuzzle,
) -> ApiResult<Json<PuzzleClock>> {
    app.limits.results.spend(address)?;
    Ok(Json(app.puzzles.start(&puzzle, &caller.player.id).await?))
}

async fn progress(
    app: Shared,
    OptionalCaller(caller): OptionalCaller,
    puzzle: StoredPuzzle,
) -> ApiResult<Json<PuzzleProgress>> {
    Ok(Json(app.puzzles.progress(&puzzle, caller.as_ref().map(|caller| &caller.player.id), None).await?))
}

async fn report(
    app: Shared,
    Address(address): Address,
    caller: Caller,
    puzzle: StoredPuzzle,
    Body(AttemptReport { attempt, moves }): Body<AttemptReport>,
) -> ApiResult<Response> {
    app.limits.reports.spend(address)?;
    check_attempt_id(&attempt)?;
    if moves.is_empty() {
        return Err(ApiError::new(Code::BadMessage, "moves is empty; an attempt begins with its first move"));
    }
    if let Some(bad) = verify(&puzzle.dealt.puzzle, &moves).err().filter(|bad| bad.why != Illegal::Unfinished) {
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, Json(Unsolved::from(bad))).into_response());
    }
    let key = AttemptKey { puzzle: &puzzle.dealt.id, player: &caller.player.id, id: &attempt };
    if app.store.attempt(key).await?.is_none() {
        app.limits.results.spend(address)?;
    }
    let ms = app.puzzles.note_moves(&puzzle, key, &moves, false).await?;
    Ok(Json(app.puzzles.progress(&puzzle, Some(key.player), Some(ms)).await?).into_response())
}

async fn solve(
    app: Shared,
    Address(address): Address,
    OptionalCaller(caller): OptionalCaller,
    puzzle: StoredPuzzle,
    Body(Attempt { attempt, moves }): Body<Attempt>,
) -> ApiResult<Response> {
    attempt.as_deref().map(check_attempt_id).transpose()?;
    let power_ups = match verify(&puzzle.dealt.puzzle, &moves) {
        Ok(power_ups) => power_ups as u32,
        Err(bad) => return Ok((StatusCode::UNPROCESSABLE_ENTITY, Json(Unsolved::from(bad))).into_response()),
    };
    let result = match caller {
        Some(caller) => {
            app.limits.results.spend(address)?;
            app.puzzles.solved(&puzzle, &caller.player.id, attempt.as_deref(), &moves, power_ups).await?
        }
        None => None,
    };
    Ok(Json(Solved { solved: true, power_ups, result }).into_response())
}

async fn leaderboard(
    app: Shared,
    OptionalCaller(caller): OptionalCaller,
    puzzle: StoredPuzzle,
    _turn: ListTurn,
    uri: Uri,
) -> ApiResult<Json<Leaderboard>> {
    let id = &puzzle.dealt.id;
    let caller = caller.as_ref().map(|caller| &caller.player.id);
    let board = match (parameter(&uri, "scope").as_deref(), parameter(&uri, "group")) {
        (None, Some(group)) => {
            let caller = caller.ok_or_else(bad_token)?;
            app.store.leaderboard_of_group(id, &group_of(&app, &group, caller).await?.id, caller).await?
        }
        (Some(_), Some(_)) => return Err(ApiError::new(Code::BadMessage, "give a scope or a group, but not both")),
        (None | Some("everyone"), None) => app.store.leaderboard(id, caller).await?,
        (Some("friends"), None) => app.store.leaderboard_of_friends(id, caller.ok_or_else(bad_token)?).await?,
        (Some(_), None) => return Err(ApiError::new(Code::BadMessage, "scope is everyone or friends")),
    };
    Ok(Json(Leaderboard { from_first_start: app.store.is_timed_from_first_start(id).await?, ..board }))
}

async fn solution(app: Shared, puzzle: StoredPuzzle) -> ApiResult<Json<Solution>> {
    Ok(Json(app.puzzles.solution(puzzle)?))
}

async fn stats(app: Shared, caller: Caller, _turn: ListTurn) -> ApiResult<Json<PuzzleStats>> {
    Ok(Json(app.puzzles.stats(&caller.player.id).await?))
}
