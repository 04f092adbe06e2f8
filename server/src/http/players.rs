//! Creating, renaming, recovering and deleting guests.

use aide::axum::routing::{delete, get, patch, post};
use axum::{
    Json,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::{Code, Guest, Name, NewName, NewRecoveryCode, Player, RecoveryCode, RecoveryStatus};
use serde_json::json;

use super::{
    error::{ApiError, ApiResult},
    extract::{Address, Body, Caller, Shared, bad_token, bearer},
    routes::Routes,
};
use crate::{
    ids::{RecoverySecret, Token},
    store::Removal,
};

/// Safari deletes what scripts store after a week, but keeps a cookie that the server set. A browser sends this one
/// only to `/api/v1/session`.
const COOKIE: &str = "paizhuo_guest";
/// The longest that browsers allow.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

pub fn routes() -> Routes {
    Routes::about("players")
        .route("/v1/players", post(create), |route| {
            route
                .named("createPlayer", "Become a guest")
                .gives::<Guest>(201, "The new guest. A cookie is set too.")
                .refuses(&[503])
        })
        .route("/v1/players/me", patch(rename), |route| {
            route
                .named("renamePlayer", "Change the caller's name")
                .gives::<Guest>(200, "The renamed guest. Rooms show the name after the next `hello`.")
        })
        .route("/v1/players/me", delete(delete_caller), |route| {
            route
                .named("deletePlayer", "Delete the caller and their data")
                .gives_nothing(204, "The guest is gone, and so is the cookie.")
        })
        .route("/v1/session", post(session), |route| {
            route
                .named("renewSession", "Learn who the caller is")
                .security(json!([{"token": []}, {"cookie": []}]))
                .gives::<Guest>(200, "The guest of the token, or else of the cookie, which is renewed.")
        })
        .route("/v1/players/me/recovery", get(recovery), |route| {
            route
                .named("getRecoveryStatus", "Learn whether the caller has a recovery code")
                .gives::<RecoveryStatus>(200, "Whether there is one.")
        })
        .route("/v1/players/me/recovery", post(new_recovery_code), |route| {
            route
                .named("createRecoveryCode", "Make or replace the caller's recovery code")
                .gives::<RecoveryCode>(201, "The code, which is shown only this once.")
        })
        .route("/v1/recoveries", post(recover), |route| {
            route
                .named("recoverPlayer", "Become the guest of a recovery code")
                .gives::<Guest>(201, "The guest, with a further token. A cookie is set too.")
                .refuses(&[403, 503])
        })
}

async fn create(
    app: Shared,
    Address(address): Address,
    headers: HeaderMap,
    Body(NewName { name }): Body<NewName>,
) -> ApiResult<(StatusCode, Response)> {
    let name = Name::new(&name)?;
    app.limits.guests.spend(address)?;
    let (player, token) = app.store.create_player(name).await?;
    Ok((StatusCode::CREATED, guest_with_cookie(&app, &headers, player, token)))
}

/// Tells a browser who it is, by its token or else by its cookie, and renews the cookie.
async fn session(app: Shared, headers: HeaderMap) -> ApiResult<Response> {
    for token in bearer(&headers).into_iter().chain(cookie(&headers)) {
        if let Some(player) = app.store.player(&token).await? {
            return Ok(guest_with_cookie(&app, &headers, player, token));
        }
    }
    Err(bad_token())
}

async fn rename(app: Shared, caller: Caller, Body(NewName { name }): Body<NewName>) -> ApiResult<Json<Guest>> {
    let player = Player { id: caller.player.id, name: Name::new(&name)? };
    app.store.rename_player(&player).await?;
    Ok(Json(guest(player, caller.token)))
}

async fn recovery(app: Shared, caller: Caller) -> ApiResult<Json<RecoveryStatus>> {
    Ok(Json(RecoveryStatus { exists: app.store.has_recovery_code(&caller.player.id).await? }))
}

async fn new_recovery_code(
    app: Shared,
    Address(address): Address,
    caller: Caller,
    Body(NewRecoveryCode { sign_out_others }): Body<NewRecoveryCode>,
) -> ApiResult<(StatusCode, Json<RecoveryCode>)> {
    app.limits.recoveries.spend(address)?;
    let secret = RecoverySecret::random();
    let only_token = (sign_out_others == Some(true)).then_some(&caller.token);
    app.store.set_recovery_code(&caller.player.id, &secret, only_token).await?;
    if only_token.is_some() {
        app.rooms.notify_removal(&Removal::Tokens(caller.player.id));
    }
    Ok((StatusCode::CREATED, Json(RecoveryCode { code: secret.reveal() })))
}

async fn recover(
    app: Shared,
    Address(address): Address,
    headers: HeaderMap,
    Body(RecoveryCode { code }): Body<RecoveryCode>,
) -> ApiResult<(StatusCode, Response)> {
    app.limits.recoveries.spend(address)?;
    let unknown = || {
        ApiError::new(
            Code::BadRecoveryCode,
            "no guest has this code; it has 20 letters and digits, and only the latest works",
        )
    };
    let (player, token) = app.store.recover_player(&RecoverySecret::new(&code)).await?.ok_or_else(unknown)?;
    Ok((StatusCode::CREATED, guest_with_cookie(&app, &headers, player, token)))
}

async fn delete_caller(app: Shared, caller: Caller, headers: HeaderMap) -> ApiResult<Response> {
    // The token is deleted last, so that after a failure or a lost connection the same request finishes the work.
    let id = caller.player.id;
    for room in app.store.rooms_used_only_by(&id).await? {
        app.rooms.notify_removal(&Removal::Room(room.clone()));
        app.store.remove_room(&room).await?;
    }
    app.store.remove_player(&id).await?;
    app.rooms.notify_removal(&Removal::Player(id));
    tracing::info!("a guest deleted their data");
    Ok((StatusCode::NO_CONTENT, set_cookie(&app, &headers, "", 0)).into_response())
}

fn guest(Player { id, name }: Player, token: Token) -> Guest {
    Guest { id, name, token: token.reveal() }
}

fn guest_with_cookie(app: &Shared, headers: &HeaderMap, player: Player, token: Token) -> Response {
    let guest = guest(player, token);
    (set_cookie(app, headers, &guest.token, COOKIE_SECONDS), Json(guest)).into_response()
}

fn set_cookie(app: &Shared, headers: &HeaderMap, token: &str, seconds: u32) -> [(header::HeaderName, String); 1] {
    let secure = if app.origins.is_secure(headers) { "; Secure" } else { "" };
    let cookie =
        format!("{COOKIE}={token}; Path=/api/v1/session; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}");
    [(header::SET_COOKIE, cookie)]
}

fn cookie(headers: &HeaderMap) -> Option<Token> {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let ours = |pair: &str| Some(Token::new(pair.trim().strip_prefix(COOKIE)?.strip_prefix('=')?));
    lines.filter_map(|line| line.split(';').find_map(ours)).next()
}
