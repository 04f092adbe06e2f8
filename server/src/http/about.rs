//! What the server says about itself: its version, its health and the descriptions of its protocol.

use std::sync::LazyLock;

use aide::axum::routing::get;
use axum::{
    Extension, Json,
    body::Bytes,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::{ServerInfo, socket_schema};

use super::{error::ApiResult, extract::Shared, openapi::OpenApiText, routes::Routes};

pub fn routes() -> Routes {
    Routes::about("server")
        .route("/v1/server", get(server), |route| {
            route
                .named("getServer", "Learn the server's version and addresses")
                .gives::<ServerInfo>(200, "What a page builds its invitation from.")
        })
        .route("/v1/openapi.json", get(openapi), |route| {
            route.named("getOpenApi", "Describe the routes").gives_any_object(200, "This document.")
        })
        .route("/v1/schema.json", get(schema), |route| {
            route.named("getSchema", "Describe the socket's messages").gives_any_object(200, "A JSON Schema (2020-12).")
        })
}

/// It is outside `/api`, where proxies and container runtimes expect it.
pub fn health_route() -> Routes {
    Routes::about("server").route("/healthz", get(health), |route| {
        route
            .named("getHealth", "Check the server's health")
            .gives_text(200, "The database answers, and play is not paused for it.", "text/plain")
            .refuses(&[503])
    })
}

async fn server(app: Shared, headers: HeaderMap) -> Json<ServerInfo> {
    Json(app.origins.info(&headers))
}

async fn health(app: Shared) -> ApiResult<&'static str> {
    app.store.ping().await?;
    Ok("ok\n")
}

async fn openapi(Extension(OpenApiText(text)): Extension<OpenApiText>) -> Response {
    json_document(text)
}

async fn schema() -> Response {
    static TEXT: LazyLock<Bytes> = LazyLock::new(|| format!("{:#}\n", socket_schema()).into());
    json_document(TEXT.clone())
}

fn json_document(text: Bytes) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}
