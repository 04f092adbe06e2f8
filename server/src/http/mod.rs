//! The HTTP routes.

mod about;
mod assets;
mod connections;
mod custom;
mod daily;
mod error;
mod extract;
mod groups;
mod history;
mod openapi;
mod pages;
mod players;
mod preview;
mod puzzles;
mod rooms;
mod routes;
mod totals;
mod tournaments;
mod tryouts;

use std::sync::Arc;

use aide::axum::ApiRouter;
use axum::{
    Router,
    extract::{DefaultBodyLimit, Request},
    http::{HeaderName, HeaderValue, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use tower_http::{compression::CompressionLayer, set_header::SetResponseHeaderLayer};

pub use self::connections::accept;
use self::{
    error::ApiError,
    extract::{Address, Shared},
};
use crate::{app::App, limits::MAX_MESSAGE_BYTES};

pub fn router(app: Arc<App>) -> Router {
    let api = ApiRouter::new()
        .merge(players::routes())
        .merge(rooms::routes())
        .merge(history::routes())
        .merge(tryouts::routes())
        .merge(daily::routes())
        .merge(tournaments::routes())
        .merge(custom::routes())
        .merge(groups::routes())
        .merge(totals::routes())
        .merge(puzzles::routes())
        .merge(about::routes())
        .fallback(error::no_route)
        .layer(CompressionLayer::new());
    let described = ApiRouter::new().nest("/api", api).merge(about::health_route()).merge(pages::routes());
    let always =
        |name: HeaderName, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    openapi::finish(described)
        // These two only forgive a stray slash, so the document leaves them out.
        .route("/r/{room}/", get(pages::room))
        .route("/api/", get(error::no_route))
        .fallback(get(pages::file))
        .method_not_allowed_fallback(error::wrong_method)
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), limit_and_count))
        .layer(always(header::CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"))
        .layer(always(header::CACHE_CONTROL, "no-store"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        // Anyone who has a room's URL can enter it, so other sites must not learn it.
        .layer(always(header::REFERRER_POLICY, "no-referrer"))
        .with_state(app)
}

async fn limit_and_count(app: Shared, Address(address): Address, request: Request, next: Next) -> Response {
    let response = match app.limits.requests.spend(address) {
        Ok(()) => next.run(request).await,
        Err(refusal) => ApiError::from(refusal).into_response(),
    };
    metrics::counter!("paizhuo_requests_total", "status" => response.status().as_str().to_owned()).increment(1);
    response
}
