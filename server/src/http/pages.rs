//! The web client's page and files.

use std::sync::Arc;

use aide::axum::{ApiRouter, routing::get};
use axum::{
    http::{HeaderMap, StatusCode, Uri, header, uri::Authority},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::Code;

use super::{
    assets::{Asset, HASHED},
    extract::{Segment, Shared},
    preview::with_preview,
    routes::Routes,
};
use crate::app::App;

/// The client routes every path under these by itself.
const SECTIONS: [&str; 11] =
    ["index.html", "daily", "g", "history", "learn", "match", "profile", "replay", "rules", "t", "tiles"];

pub fn routes() -> ApiRouter<Arc<App>> {
    let home_page = Routes::about("server").route("/", get(home), |route| {
        route.named("getHomePage", "Open the web client").gives_text(200, "The home page.", "text/html")
    });
    let room_page = Routes::about("rooms").route("/r/{room}", get(room), |route| {
        route
            .named("getRoomPage", "Open a room in a browser")
            .gives_text(200, "The page that friends open.", "text/html")
            .gives_text(404, "The page, which says that there is no such room.", "text/html")
    });
    ApiRouter::new().merge(home_page).merge(room_page)
}

async fn home(app: Shared, uri: Uri, headers: HeaderMap) -> Response {
    page(&app, StatusCode::OK, &uri, &headers)
}

pub async fn room(app: Shared, Segment(room): Segment, uri: Uri, headers: HeaderMap) -> Response {
    let unknown = app.rooms.find(&room).await.is_err_and(|refusal| refusal.is(Code::NotFound));
    page(&app, if unknown { StatusCode::NOT_FOUND } else { StatusCode::OK }, &uri, &headers)
}

/// A file of the client. Any other path gets the page, which says that there is nothing here.
pub async fn file(app: Shared, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    match Asset::at(path) {
        _ if SECTIONS.iter().any(|section| path.split('/').next() == Some(section)) => {
            page(&app, StatusCode::OK, &uri, &headers)
        }
        Some(file) => file.respond(StatusCode::OK, &headers),
        None if path.starts_with(HASHED) => StatusCode::NOT_FOUND.into_response(),
        None => page(&app, StatusCode::NOT_FOUND, &uri, &headers),
    }
}

fn page(app: &Shared, status: StatusCode, uri: &Uri, request: &HeaderMap) -> Response {
    let path = if status.is_success() { uri.path() } else { "/" };
    let page = Asset::edited("index.html", |page| with_preview(page, &app.origins.for_links(request), path));
    let page = page.map(|page| page.respond(status, request));
    ([(header::CONTENT_SECURITY_POLICY, content_policy(request))], page.ok_or(StatusCode::NOT_FOUND)).into_response()
}

/// Before iOS 15.4, `'self'` doesn't cover WebSockets, so the host is named as well.
fn content_policy(request: &HeaderMap) -> String {
    let plain = |host: &&[u8]| host.iter().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(byte));
    let host = request.get(header::HOST).map(|host| host.as_bytes()).filter(plain);
    let host = host.and_then(|host| Authority::try_from(host).ok());
    let sockets = host.map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}
