//! The routes behind the tile puzzle's editor.

use aide::axum::routing::{get, post};
use axum::{
    Json,
    extract::DefaultBodyLimit,
    http::{HeaderMap, StatusCode},
};
use paizhuo_protocol::{CheckedBoard, CustomLimits, NewCheck, NewCustom, OpenedMap, PuzzleLink, Refusal};
use paizhuo_tiles::Design;

use super::{
    error::ApiResult,
    extract::{Address, Body, File, Shared},
    puzzles::created,
    routes::Routes,
};
use crate::limits::MAX_FILE_BYTES;

pub fn routes() -> Routes {
    Routes::about("puzzles")
        .route("/v1/puzzles/custom", get(limits), |route| {
            route
                .named("getCustomLimits", "Read the limits of custom puzzles")
                .gives::<CustomLimits>(200, "The limits.")
        })
        .route("/v1/puzzles/custom", post(publish), |route| {
            route
                .named("createCustom", "Publish a custom puzzle")
                .gives::<PuzzleLink>(201, "The new puzzle, which the solver has won.")
                .refuses(&[422, 503])
        })
        .route("/v1/puzzles/custom/checks", post(check), |route| {
            route
                .named("checkCustom", "Deal or check a board, and grade it")
                .gives::<CheckedBoard>(200, "The solver has won it. Nothing is stored.")
                .refuses(&[422, 503])
        })
        .route("/v1/puzzles/custom/maps", post(open_map).layer(DefaultBodyLimit::max(MAX_FILE_BYTES)), |route| {
            route
                .named("openMap", "Read a community map's file, or a puzzle's")
                .gives::<OpenedMap>(200, "Its board. Nothing is stored.")
                .refuses(&[422, 503])
        })
}

async fn limits(app: Shared) -> Json<CustomLimits> {
    Json(app.puzzles.custom_limits())
}

async fn publish(
    app: Shared,
    Address(address): Address,
    headers: HeaderMap,
    Body(board): Body<NewCustom>,
) -> ApiResult<(StatusCode, Json<PuzzleLink>)> {
    let design = Design::read(&board.tiles, None).map_err(Refusal::from)?;
    Ok(created(&app, &headers, &app.puzzles.publish(design, address, &app.limits).await?))
}

async fn check(app: Shared, Address(address): Address, Body(wanted): Body<NewCheck>) -> ApiResult<Json<CheckedBoard>> {
    let design = Design::read(&wanted.board.tiles, wanted.kinds).map_err(Refusal::from)?;
    Ok(Json(app.puzzles.check(design, address, &app.limits).await?))
}

async fn open_map(app: Shared, Address(address): Address, File(file): File) -> ApiResult<Json<OpenedMap>> {
    Ok(Json(app.puzzles.open_map(file, address, &app.limits).await?))
}
