//! Becoming a guest, and staying the same one.

use axum::{
    Json,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::{Guest, Name, NewName, Player};

use super::{
    Shared,
    error::ApiResult,
    extract::{Address, Body, Caller, bad_token, bearer},
};
use crate::ids::Token;

/// Safari deletes what scripts store after a week, but not this. Only `session` is ever sent it.
const COOKIE: &str = "paizhuo_guest";
/// 400 days, which is the longest that browsers allow.
const COOKIE_ATTRIBUTES: &str = "Path=/api/v1/session; Max-Age=34560000; HttpOnly; SameSite=Strict";

pub async fn create(
    app: Shared,
    Address(address): Address,
    headers: HeaderMap,
    Body(NewName { name }): Body<NewName>,
) -> ApiResult<(StatusCode, Response)> {
    let name = Name::new(&name)?;
    app.limits.guests.spend(address)?;
    let (player, token) = app.store.create_player(name).await?;
    Ok((StatusCode::CREATED, remembered(&app, &headers, player, token)))
}

/// Tells a browser who it is, by its token or else by its cookie, and renews the cookie.
pub async fn session(app: Shared, headers: HeaderMap) -> ApiResult<Response> {
    for token in bearer(&headers).into_iter().chain(cookie(&headers)) {
        if let Some(player) = app.store.player(&token).await? {
            return Ok(remembered(&app, &headers, player, token));
        }
    }
    Err(bad_token())
}

pub async fn rename(app: Shared, caller: Caller, Body(NewName { name }): Body<NewName>) -> ApiResult<Json<Guest>> {
    let player = Player { id: caller.player.id, name: Name::new(&name)? };
    app.store.rename_player(&player).await?;
    Ok(Json(guest(player, caller.token)))
}

fn guest(Player { id, name }: Player, token: Token) -> Guest {
    Guest { id, name, token: token.reveal() }
}

fn remembered(app: &Shared, headers: &HeaderMap, player: Player, token: Token) -> Response {
    let guest = guest(player, token);
    let secure = if app.origins.is_secure(headers) { "; Secure" } else { "" };
    ([(header::SET_COOKIE, format!("{COOKIE}={}; {COOKIE_ATTRIBUTES}{secure}", guest.token))], Json(guest))
        .into_response()
}

fn cookie(headers: &HeaderMap) -> Option<Token> {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let ours = |pair: &str| Some(Token::new(pair.trim().strip_prefix(COOKIE)?.strip_prefix('=')?));
    lines.filter_map(|line| line.split(';').find_map(ours)).next()
}
