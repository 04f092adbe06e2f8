//! Adding a route together with its description, from which `aide` makes the OpenAPI document.
//!
//! The path and the method come from the router. The body, the token and their refusals come from the handler's
//! arguments, which implement [`aide::OperationInput`]. Only the rest is written beside each route.

use std::{cell::RefCell, sync::Arc};

use aide::{
    axum::{ApiRouter, routing::ApiMethodRouter},
    openapi::{Content, MediaType, Operation, ReferenceOr, RequestBody, Response, SchemaObject, StatusCode},
    util::iter_operations_mut,
};
use paizhuo_protocol::{Definitions, ErrorBody};
use schemars::{JsonSchema, Schema, json_schema};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::app::App;

const REFUSALS: [(u16, &str); 9] = [
    (
        400,
        "`bad_message`, `bad_name`, `bad_rules`, `bad_record` or another code: the message says what is wrong with the request.",
    ),
    (401, "`bad_token`: the token is missing, or unknown to this server."),
    (
        403,
        "`too_early`: it would give away a daily puzzle, or deals that others have yet to play. `bad_passphrase`: it is missing or wrong. \
         `bad_recovery_code`: no guest has it. `not_organiser`: only a tournament's organiser may. `not_member`, `not_owner`: only a group's member or owner may.",
    ),
    (404, "`not_found`: there is no such thing."),
    (
        409,
        "`pair_full`, `tournament_full`, `no_round_left`, `no_entrants` or `round_in_play`: the tournament doesn't allow it now. \
         `group_closed`, `group_full` or `too_many_groups`: the caller can't join the group or make one.",
    ),
    (413, "`too_large`: the body is over 64 KiB."),
    (422, "`bad_puzzle`, `unsolvable` or `undecided`: the message says why the board isn't accepted."),
    (429, "`rate_limited`: too many requests came too quickly."),
    (
        503,
        "`unavailable`: the database can't be reached. Sending the same request again later is safe. `server_full`: try later.",
    ),
];

const PATH_PARAMETERS: [(&str, &str); 6] = [
    ("room", "A room's id. Letter case, spaces and dashes are ignored."),
    ("record", "The `record` of a `hand_scored` event."),
    ("match", "A room's `match_id`."),
    ("tournament", "A tournament's id. Letter case, spaces and dashes are ignored."),
    ("group", "A group's id. Letter case, spaces and dashes are ignored."),
    ("id", "A puzzle's id."),
];

const JSON: &str = "application/json";
const SCHEMAS_AT: &str = "/components/schemas";

thread_local! {
    /// The schemas that the routes have named. `aide` keeps one set of its own, but requests and responses need two.
    static SCHEMAS: RefCell<Definitions> = RefCell::new(Definitions::at(SCHEMAS_AT));
}

/// The schemas of all routes that this thread has described, by name.
pub fn take_schemas() -> Map<String, Value> {
    SCHEMAS.replace(Definitions::at(SCHEMAS_AT)).finish()
}

/// The routes of one subject, which is their tag in the document.
pub struct Routes {
    subject: &'static str,
    router: ApiRouter<Arc<App>>,
}

impl Routes {
    pub fn about(subject: &'static str) -> Routes {
        // The statuses and their meanings can't be told from a handler's return type.
        aide::generate::infer_responses(false);
        Routes { subject, router: ApiRouter::new() }
    }

    /// Adds a `handler` for one method, such as `get(function)`.
    pub fn route(
        self,
        path: &str,
        handler: ApiMethodRouter<Arc<App>>,
        describe: impl Fn(Description) -> Description,
    ) -> Routes {
        let router = self.router.api_route_with(path, handler, |mut item| {
            for (_, operation) in iter_operations_mut(item.inner_mut()) {
                operation.tags.push(self.subject.to_owned());
                describe(Description(operation).path(path).refuses(&[429]));
            }
            item
        });
        Routes { router, ..self }
    }
}

impl From<Routes> for ApiRouter<Arc<App>> {
    fn from(routes: Routes) -> Self {
        routes.router
    }
}

/// What the document says of one route.
pub struct Description<'a>(pub &'a mut Operation);

/// One of `aide`'s types, which are shorter to write as the JSON that they become.
fn from_json<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).expect("this is valid OpenAPI")
}

fn content(media_type: &str, json_schema: Schema) -> Content {
    let schema = Some(SchemaObject { json_schema, external_docs: None, example: None });
    Content::from([(media_type.to_owned(), MediaType { schema, ..MediaType::default() })])
}

impl Description<'_> {
    pub fn named(self, id: &str, summary: &str) -> Self {
        self.0.operation_id = Some(id.to_owned());
        self.0.summary = Some(summary.to_owned());
        self
    }

    fn path(self, path: &str) -> Self {
        for (name, meaning) in PATH_PARAMETERS.iter().filter(|(name, _)| path.contains(&format!("{{{name}}}"))) {
            let schema = json!({"type": "string"});
            let parameter =
                json!({"name": name, "in": "path", "required": true, "description": meaning, "schema": schema});
            self.0.parameters.push(from_json(parameter));
        }
        self
    }

    pub fn query(self, name: &str, meaning: &str, schema: Value) -> Self {
        self.0
            .parameters
            .push(from_json(json!({"name": name, "in": "query", "description": meaning, "schema": schema})));
        self.refuses(&[400])
    }

    /// The ways in which a caller may say who they are, of which one is enough. Looking them up needs the database.
    pub fn may_identify(self, alternatives: Value) -> Self {
        self.0.security = from_json(alternatives);
        self.refuses(&[503])
    }

    /// The same, where a wrong token is refused.
    pub fn security(self, alternatives: Value) -> Self {
        self.may_identify(alternatives).refuses(&[401])
    }

    pub fn takes<T: JsonSchema>(self) -> Self {
        let schema = SCHEMAS.with_borrow_mut(|schemas| schemas.inputs.subschema_for::<T>());
        let body = RequestBody { required: true, content: content(JSON, schema), ..RequestBody::default() };
        self.0.request_body = Some(ReferenceOr::Item(body));
        self.refuses(&[400, 413])
    }

    pub fn takes_file(self) -> Self {
        let content = content(JSON, json_schema!({"type": "object"}));
        self.0.request_body =
            Some(ReferenceOr::Item(RequestBody { required: true, content, ..RequestBody::default() }));
        self.gives::<ErrorBody>(413, "`too_large`: the file is over 512 KiB.")
    }

    pub fn gives<T: JsonSchema>(self, status: u16, meaning: &str) -> Self {
        let schema = SCHEMAS.with_borrow_mut(|schemas| schemas.outputs.subschema_for::<T>());
        self.response(status, meaning, content(JSON, schema))
    }

    pub fn gives_any_object(self, status: u16, meaning: &str) -> Self {
        self.response(status, meaning, content(JSON, json_schema!({"type": "object"})))
    }

    pub fn gives_text(self, status: u16, meaning: &str, media_type: &str) -> Self {
        self.response(status, meaning, content(media_type, json_schema!({"type": "string"})))
    }

    pub fn gives_nothing(self, status: u16, meaning: &str) -> Self {
        self.response(status, meaning, Content::new())
    }

    /// The statuses with which the route may send an [`ErrorBody`].
    pub fn refuses(self, statuses: &[u16]) -> Self {
        let refusals = REFUSALS.iter().filter(|(status, _)| statuses.contains(status));
        refusals.fold(self, |route, (status, meaning)| route.gives::<ErrorBody>(*status, meaning))
    }

    fn response(self, status: u16, meaning: &str, content: Content) -> Self {
        let response = ReferenceOr::Item(Response { description: meaning.to_owned(), content, ..Response::default() });
        self.0.responses.get_or_insert_default().responses.insert(StatusCode::Code(status), response);
        self
    }
}
