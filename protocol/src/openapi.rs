//! A copy of the OpenAPI document. The server derives it from its router, and a test keeps `openapi.json` the same.

use serde_json::Value;

/// The OpenAPI 3.1 document of every route.
pub fn openapi() -> Value {
    let mut document: Value = serde_json::from_str(include_str!("openapi.json")).expect("the server wrote this JSON");
    document["info"]["version"] = env!("CARGO_PKG_VERSION").into();
    document
}
