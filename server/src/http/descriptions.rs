//! The documents in which the server describes its own protocol.

use std::sync::LazyLock;

use axum::{http::header, response::IntoResponse};
use paizhuo_protocol::{openapi, socket_schema};

pub async fn routes() -> impl IntoResponse {
    static TEXT: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", openapi()));
    document(&TEXT)
}

pub async fn messages() -> impl IntoResponse {
    static TEXT: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", socket_schema()));
    document(&TEXT)
}

fn document(text: &'static str) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], text)
}
