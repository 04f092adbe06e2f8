//! Generating the OpenAPI document from the table of routes.

use serde_json::{Map, Value, json};

use crate::{
    ErrorBody,
    routes::{Content, Route, Token, routes},
    schema::{Definitions, GROWTH},
};

const REFUSALS: [(u16, &str); 7] = [
    (400, "`bad_message`, `bad_name`, `bad_rules` or `bad_record`: the message says what is wrong with the request."),
    (401, "`bad_token`: the token is missing, or unknown to this server."),
    (
        403,
        "`too_early`: a daily puzzle's solution is shown only from the next day on. `bad_passphrase`: it is missing or wrong. \
         `bad_recovery_code`: no guest has it.",
    ),
    (404, "`not_found`: there is no such thing."),
    (413, "`too_large`: the body is over 64 KiB."),
    (429, "`rate_limited`: too many requests came too quickly."),
    (
        503,
        "`unavailable`: the database can't be reached. Sending the same request again later is safe. `server_full`: try later.",
    ),
];

const PATH_PARAMETERS: [(&str, &str); 4] = [
    ("room", "A room's id. Letter case, spaces and dashes are ignored."),
    ("record", "The `record` of a `hand_scored` event."),
    ("match", "A room's `match_id`."),
    ("id", "A puzzle's id."),
];

/// The OpenAPI 3.1 document of every route.
pub fn openapi() -> Value {
    let mut definitions = Definitions::at("/components/schemas");
    let mut paths = json!({});
    for (subject, routes) in routes() {
        for route in routes {
            let (method, path) = route.line.split_once(' ').unwrap_or_default();
            paths[path][method.to_lowercase()] = operation(subject, &route, &mut definitions);
        }
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Paizhuo",
            "version": env!("CARGO_PKG_VERSION"),
            "description": format!("The routes of a server for Shengji (升级) and a daily tile puzzle. {GROWTH}"),
            "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "servers": [{"url": "/"}],
        "paths": paths,
        "components": {
            "schemas": definitions.finish(),
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer", "description": "A guest's `token`."},
                "cookie": {"type": "apiKey", "in": "cookie", "name": "paizhuo_guest"},
            },
        },
    })
}

fn operation(subject: &str, route: &Route, definitions: &mut Definitions) -> Value {
    let mut operation = json!({
        "operationId": route.id,
        "tags": [subject],
        "summary": route.summary,
        "parameters": parameters(route),
        "security": match route.token {
            Token::Ignored => json!([]),
            Token::Optional => json!([{"token": []}, {}]),
            Token::Needed => json!([{"token": []}]),
            Token::OrCookie => json!([{"token": []}, {"cookie": []}]),
        },
        "responses": responses(route, definitions),
    });
    if let Some(shape) = route.body {
        let content = json!({"application/json": {"schema": shape(&mut definitions.inputs)}});
        operation["requestBody"] = json!({"required": true, "content": content});
    }
    operation
}

fn parameters(route: &Route) -> Vec<Value> {
    let in_path = PATH_PARAMETERS.iter().filter(|(name, _)| route.line.contains(&format!("{{{name}}}")));
    let in_path = in_path.map(|(name, meaning)| {
        json!({"name": name, "in": "path", "required": true, "description": meaning, "schema": {"type": "string"}})
    });
    let in_query = route
        .query
        .iter()
        .map(|(name, meaning, schema)| json!({"name": name, "in": "query", "description": meaning, "schema": schema}));
    in_path.chain(in_query).collect()
}

/// Whether `route` may be refused with `status`. A token is looked up in the database, which may be failing.
fn refuses(route: &Route, status: u16) -> bool {
    route.refusals.contains(&status)
        || match status {
            400 => route.body.is_some() || !route.query.is_empty(),
            401 | 503 => route.token != Token::Ignored,
            413 => route.body.is_some(),
            429 => true,
            _ => false,
        }
}

fn responses(route: &Route, definitions: &mut Definitions) -> Map<String, Value> {
    let refusal = Content::Json(|generator| generator.subschema_for::<ErrorBody>());
    let answers = route.answers.iter().map(|(status, meaning, content)| (status, meaning, content));
    let refusals = REFUSALS.iter().filter(|(status, _)| refuses(route, *status));
    let all = answers.chain(refusals.map(|(status, meaning)| (status, meaning, &refusal)));
    all.map(|(status, meaning, content)| {
        let mut response = json!({"description": meaning});
        match content {
            Content::Json(shape) => {
                response["content"]["application/json"]["schema"] = shape(&mut definitions.outputs).into()
            }
            Content::Text(media_type) => response["content"][media_type]["schema"] = json!({"type": "string"}),
            Content::Nothing => {}
        }
        (status.to_string(), response)
    })
    .collect()
}
