//! The web client's page and files.

use axum::{
    http::{HeaderMap, StatusCode, Uri, header, uri::Authority},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::Code;

use super::{
    Shared,
    assets::{Asset, HASHED},
    extract::Segment,
};

/// The client routes every path under these by itself.
const SECTIONS: [&str; 2] = ["rules", "tiles"];

pub async fn home(headers: HeaderMap) -> Response {
    page(StatusCode::OK, &headers)
}

pub async fn room(app: Shared, Segment(room): Segment, headers: HeaderMap) -> Response {
    let unknown = app.rooms.find(&room).await.is_err_and(|refusal| refusal.is(Code::NotFound));
    page(if unknown { StatusCode::NOT_FOUND } else { StatusCode::OK }, &headers)
}

/// A file of the client. Any other path gets the page, which says that there is nothing here.
pub async fn file(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    match Asset::at(path) {
        _ if path == "index.html" || SECTIONS.iter().any(|section| path.split('/').next() == Some(section)) => {
            page(StatusCode::OK, &headers)
        }
        Some(file) => file.answer(StatusCode::OK, &headers),
        None if path.starts_with(HASHED) => StatusCode::NOT_FOUND.into_response(),
        None => page(StatusCode::NOT_FOUND, &headers),
    }
}

fn page(status: StatusCode, request: &HeaderMap) -> Response {
    let page = Asset::at("index.html").map(|page| page.answer(status, request));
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
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}
