//! Refusals as HTTP responses.

use aide::OperationOutput;
use axum::{
    Json,
    http::{Method, StatusCode},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::{Code, ErrorBody, Refusal};

use crate::store::StoreError;

const STATUSES: [(Code, StatusCode); 23] = [
    (Code::BadToken, StatusCode::UNAUTHORIZED),
    (Code::TooEarly, StatusCode::FORBIDDEN),
    (Code::BadPassphrase, StatusCode::FORBIDDEN),
    (Code::BadRecoveryCode, StatusCode::FORBIDDEN),
    (Code::NotOrganiser, StatusCode::FORBIDDEN),
    (Code::NotFound, StatusCode::NOT_FOUND),
    (Code::PairFull, StatusCode::CONFLICT),
    (Code::TournamentFull, StatusCode::CONFLICT),
    (Code::NoRoundLeft, StatusCode::CONFLICT),
    (Code::NoEntrants, StatusCode::CONFLICT),
    (Code::RoundInPlay, StatusCode::CONFLICT),
    (Code::NotMember, StatusCode::FORBIDDEN),
    (Code::NotOwner, StatusCode::FORBIDDEN),
    (Code::GroupClosed, StatusCode::CONFLICT),
    (Code::GroupFull, StatusCode::CONFLICT),
    (Code::TooManyGroups, StatusCode::CONFLICT),
    (Code::TooLarge, StatusCode::PAYLOAD_TOO_LARGE),
    (Code::BadPuzzle, StatusCode::UNPROCESSABLE_ENTITY),
    (Code::Unsolvable, StatusCode::UNPROCESSABLE_ENTITY),
    (Code::Undecided, StatusCode::UNPROCESSABLE_ENTITY),
    (Code::RateLimited, StatusCode::TOO_MANY_REQUESTS),
    (Code::ServerFull, StatusCode::SERVICE_UNAVAILABLE),
    (Code::Unavailable, StatusCode::SERVICE_UNAVAILABLE),
];

pub type ApiResult<T> = Result<T, ApiError>;

pub struct ApiError {
    status: StatusCode,
    refusal: Refusal,
}

impl ApiError {
    pub fn new(code: Code, message: impl Into<String>) -> ApiError {
        Refusal::new(code, message).into()
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        let listed = STATUSES.iter().find(|(code, _)| refusal.is(*code));
        ApiError { status: listed.map_or(StatusCode::BAD_REQUEST, |(_, status)| *status), refusal }
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> ApiError {
        Refusal::from(error).into()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(ErrorBody { error: self.refusal })).into_response()
    }
}

impl OperationOutput for ApiError {
    type Inner = ErrorBody;
}

pub async fn no_route() -> ApiError {
    ApiError::new(Code::NotFound, "there is no such route; /api/v1/openapi.json lists them")
}

pub async fn wrong_method(method: Method) -> ApiError {
    let message = format!("this route doesn't take {method}; the Allow header names what it takes");
    ApiError { status: StatusCode::METHOD_NOT_ALLOWED, refusal: Refusal::new(Code::BadMessage, message) }
}
