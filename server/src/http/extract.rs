//! Reading requests, with every failure as a JSON refusal.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use aide::{OperationInput, generate::GenContext, openapi::Operation};
use axum::{
    body::Bytes,
    extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request, State},
    http::{HeaderMap, StatusCode, Uri, header, request::Parts},
};
use paizhuo_protocol::{Code, Player, PlayerId};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::{
    error::{ApiError, ApiResult},
    routes::Description,
};
use crate::{
    app::App,
    ids::Token,
    limits::{KeyedGuard, MAX_FILE_BYTES, MAX_MESSAGE_BYTES, REQUEST_TIME},
};

pub type Shared = State<Arc<App>>;

/// `limit` is the one that the router has set for this route.
async fn read_body(request: Request, state: &(impl Send + Sync), limit: usize) -> ApiResult<Bytes> {
    let late = |_| ApiError::new(Code::BadMessage, format!("the body took over {} s", REQUEST_TIME.as_secs()));
    let read = tokio::time::timeout(REQUEST_TIME, Bytes::from_request(request, state)).await.map_err(late)?;
    read.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => ApiError::new(Code::TooLarge, format!("a body has at most {limit} bytes")),
        _ => ApiError::new(Code::BadMessage, "the body didn't arrive whole"),
    })
}

/// A file as it was saved, in whatever encoding. Its route must raise the router's limit to [`MAX_FILE_BYTES`].
pub struct File(pub Bytes);

impl OperationInput for File {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        Description(operation).takes_file();
    }
}

impl<S: Send + Sync> FromRequest<S> for File {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Self> {
        read_body(request, state, MAX_FILE_BYTES).await.map(File)
    }
}

/// A JSON body, whatever its `Content-Type` says, so that a plain `curl -d` works. An empty one is `{}`.
pub struct Body<T>(pub T);

impl<T: JsonSchema> OperationInput for Body<T> {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        Description(operation).takes::<T>();
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Self> {
        let bytes = read_body(request, state, MAX_MESSAGE_BYTES).await?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let json = if json.is_empty() { b"{}" } else { json };
        let value: serde_json::Value = serde_json::from_slice(json)
            .map_err(|error| ApiError::new(Code::BadMessage, format!("the body is not JSON: {error}")))?;
        if !value.is_object() {
            return Err(ApiError::new(Code::BadMessage, "the body must be a JSON object"));
        }
        serde_path_to_error::deserialize(value)
            .map(Body)
            .map_err(|error| ApiError::new(Code::BadMessage, format!("can't read the body: {error}")))
    }
}

/// The one variable part of a path. If it isn't UTF-8 it reads as empty, so the route answers `not_found`.
pub struct Segment(pub String);

impl OperationInput for Segment {}

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Self::Rejection> {
        let path = <Path<String> as FromRequestParts<S>>::from_request_parts(parts, state).await;
        Ok(Segment(path.map(|Path(text)| text).unwrap_or_default()))
    }
}

/// The value of a parameter in the query. An empty one counts as left out.
pub fn parameter(uri: &Uri, name: &str) -> Option<String> {
    let mut pairs = url::form_urlencoded::parse(uri.query()?.as_bytes());
    pairs.find(|(key, value)| key == name && !value.is_empty()).map(|(_, value)| value.into_owned())
}

/// The client's network address.
pub struct Address(pub IpAddr);

impl OperationInput for Address {}

impl FromRequestParts<Arc<App>> for Address {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        let ConnectInfo(peer) = (parts.extensions.get::<ConnectInfo<SocketAddr>>())
            .ok_or_else(|| ApiError::new(Code::BadMessage, "the connection has no address"))?;
        Ok(Address(app.origins.client(*peer, &parts.headers)))
    }
}

/// The player whose token is in `Authorization`.
pub struct Caller {
    pub player: Player,
    pub token: Token,
}

pub fn bearer(headers: &HeaderMap) -> Option<Token> {
    let value = String::from_utf8_lossy(headers.get(header::AUTHORIZATION)?.as_bytes());
    let token = value.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    Some(Token::new(token.map_or(&value, |(_, token)| token)))
}

pub fn bad_token() -> ApiError {
    ApiError::new(Code::BadToken, "send `Authorization: Bearer TOKEN`, with a token from POST /api/v1/players")
}

impl OperationInput for Caller {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        Description(operation).security(json!([{"token": []}]));
    }
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        OptionalCaller::from_request_parts(parts, app).await?.0.ok_or_else(bad_token)
    }
}

/// The caller, if they sent a token. A wrong one is still refused.
pub struct OptionalCaller(pub Option<Caller>);

impl OperationInput for OptionalCaller {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        Description(operation).security(json!([{"token": []}, {}]));
    }
}

impl FromRequestParts<Arc<App>> for OptionalCaller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        let Some(token) = bearer(&parts.headers) else { return Ok(OptionalCaller(None)) };
        let player = app.store.player(&token).await?.ok_or_else(bad_token)?;
        Ok(OptionalCaller(Some(Caller { player, token })))
    }
}

/// Whoever reads a record or a score sheet. Few of those need a token, so a wrong one counts as none.
pub struct Reader(pub Option<PlayerId>);

impl OperationInput for Reader {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        Description(operation).may_identify(json!([{"token": []}, {}])).refuses(&[403]);
    }
}

impl FromRequestParts<Arc<App>> for Reader {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        let Some(token) = bearer(&parts.headers) else { return Ok(Reader(None)) };
        Ok(Reader(app.store.player(&token).await?.map(|player| player.id)))
    }
}

/// Makes the requests of one address for lists run one at a time. The turn lasts until the handler ends.
pub struct ListTurn {
    _turn: KeyedGuard,
}

impl OperationInput for ListTurn {}

impl FromRequestParts<Arc<App>> for ListTurn {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        let Address(address) = Address::from_request_parts(parts, app).await?;
        Ok(ListTurn { _turn: app.limits.lock_lists(address).await })
    }
}
