//! The OpenAPI document of a router.

use std::sync::Arc;

use aide::{axum::ApiRouter, openapi::OpenApi};
use axum::{Extension, Router, body::Bytes};
use paizhuo_protocol::COMPATIBILITY_NOTE;
use serde_json::{Value, json};

use super::routes::take_schemas;
use crate::app::App;

/// The document's text, which a handler gets as an [`Extension`].
#[derive(Clone)]
pub struct OpenApiText(pub Bytes);

/// Makes the document of `routes`, and gives the router that can serve it.
pub fn finish(routes: ApiRouter<Arc<App>>) -> Router<Arc<App>> {
    let mut api = OpenApi::default();
    let router = routes.finish_api(&mut api);
    let text = format!("{:#}\n", document(json!(api.paths)));
    router.layer(Extension(OpenApiText(text.into())))
}

fn document(mut paths: Value) -> Value {
    // `aide` leaves these lists out when they are empty, and released clients may expect them.
    for operation in values(&mut paths).flat_map(values).filter_map(Value::as_object_mut) {
        operation.entry("parameters").or_insert(json!([]));
        operation.entry("security").or_insert(json!([]));
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Paizhuo",
            "version": env!("CARGO_PKG_VERSION"),
            "description": format!("The routes of a server for Shengji (升级) and a daily tile puzzle. {COMPATIBILITY_NOTE}"),
            "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "servers": [{"url": "/"}],
        "paths": paths,
        "components": {
            "schemas": take_schemas(),
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer", "description": "A guest's `token`."},
                "cookie": {"type": "apiKey", "in": "cookie", "name": "paizhuo_guest"},
            },
        },
    })
}

fn values(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(|fields| fields.values_mut())
}
