//! The HTTP routes.

mod assets;
mod connections;
mod descriptions;
mod error;
mod extract;
mod history;
mod pages;
mod players;
mod preview;
mod puzzles;
mod rooms;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, patch, post},
};
use paizhuo_protocol::ServerInfo;
use tower_http::{compression::CompressionLayer, set_header::SetResponseHeaderLayer};

pub use self::connections::accept;
use self::{
    error::{ApiError, ApiResult},
    extract::Address,
};
use crate::{app::App, limits::MAX_MESSAGE_BYTES};

type Shared = State<Arc<App>>;

pub fn router(app: Arc<App>) -> Router {
    let api = Router::new()
        .route("/v1/openapi.json", get(descriptions::routes))
        .route("/v1/schema.json", get(descriptions::messages))
        .route("/v1/server", get(server))
        .route("/v1/players", post(players::create))
        .route("/v1/players/me", patch(players::rename).delete(players::delete))
        .route("/v1/players/me/recovery", get(players::recovery).post(players::new_recovery_code))
        .route("/v1/recoveries", post(players::recover))
        .route("/v1/session", post(players::session))
        .route("/v1/rooms", post(rooms::create))
        .route("/v1/rooms/{room}", get(rooms::link))
        .route("/v1/rooms/{room}/ws", get(rooms::socket))
        .route("/v1/hands/{record}", get(history::hand))
        .route("/v1/hands/{record}/reviews", post(history::review_hand))
        .route("/v1/reviews", post(history::review_file))
        .route("/v1/matches/{match}", get(history::score_sheet))
        .route("/v1/players/me/matches", get(history::own_matches))
        .route("/v1/puzzles/daily", get(puzzles::daily))
        .route("/v1/puzzles/practice", post(puzzles::practice))
        .route("/v1/puzzles/{id}", get(puzzles::board))
        .route("/v1/puzzles/{id}/start", post(puzzles::start))
        .route("/v1/puzzles/{id}/solutions", post(puzzles::solve))
        .route("/v1/puzzles/{id}/solution", get(puzzles::solution))
        .route("/v1/puzzles/{id}/leaderboard", get(puzzles::leaderboard))
        .route("/v1/players/me/puzzles", get(puzzles::stats))
        .fallback(error::no_route)
        .method_not_allowed_fallback(error::wrong_method)
        .layer(CompressionLayer::new());
    let always =
        |name: HeaderName, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    Router::new()
        .nest("/api", api)
        .route("/healthz", get(health))
        .route("/", get(pages::home))
        .route("/r/{room}", get(pages::room))
        .route("/r/{room}/", get(pages::room))
        .route("/api/", get(error::no_route))
        .fallback(get(pages::file))
        .method_not_allowed_fallback(error::wrong_method)
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), meter))
        .layer(always(header::CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"))
        .layer(always(header::CACHE_CONTROL, "no-store"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        // A room's address is its key.
        .layer(always(header::REFERRER_POLICY, "no-referrer"))
        .with_state(app)
}

async fn meter(app: Shared, Address(address): Address, request: Request, next: Next) -> Response {
    let response = match app.limits.requests.spend(address) {
        Ok(()) => next.run(request).await,
        Err(refusal) => ApiError::from(refusal).into_response(),
    };
    metrics::counter!("paizhuo_requests_total", "status" => response.status().as_str().to_owned()).increment(1);
    response
}

async fn server(app: Shared, headers: HeaderMap) -> Json<ServerInfo> {
    Json(app.origins.info(&headers))
}

async fn health(app: Shared) -> ApiResult<&'static str> {
    app.store.ping().await?;
    Ok("ok\n")
}
