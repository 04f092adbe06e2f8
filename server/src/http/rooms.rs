//! Creating rooms, listing them and entering them.

use std::net::IpAddr;

use aide::axum::routing::{get, post};
use axum::{
    Json,
    extract::Request,
    http::{HeaderMap, StatusCode},
    response::Response,
};
use paizhuo_protocol::{Code, ListedRoom, ListedRooms, NewRoom, RoomLink};

use super::{
    error::{ApiError, ApiResult},
    extract::{Address, Body, ListTurn, OptionalCaller, Segment, Shared},
    routes::Routes,
};
use crate::{ids::RoomId, session};

pub fn routes() -> Routes {
    Routes::about("rooms")
        .route("/v1/rooms", post(create), |route| {
            route
                .named("createRoom", "Create a room")
                .takes::<NewRoom>()
                .gives::<RoomLink>(201, "The new room. With a token, the caller is its host.")
                .refuses(&[403])
        })
        .route("/v1/rooms", get(list), |route| {
            route
                .named("listRooms", "List the rooms that strangers may join")
                .gives::<ListedRooms>(200, "The rooms whose host set `listed`, and in which a seat is free.")
                .refuses(&[403])
        })
        .route("/v1/rooms/{room}", get(link), |route| {
            route.named("getRoom", "Find a room").gives::<RoomLink>(200, "The room.").refuses(&[404, 503])
        })
        .route("/v1/rooms/{room}/ws", get(socket), |route| {
            route
                .named("openSocket", "Open a room's WebSocket")
                .gives_nothing(101, "`/api/v1/schema.json` describes the frames. An unknown room is refused in one.")
                .refuses(&[400, 503])
        })
}

async fn create(
    app: Shared,
    Address(address): Address,
    OptionalCaller(caller): OptionalCaller,
    headers: HeaderMap,
    Body(body): Body<serde_json::Value>,
) -> ApiResult<(StatusCode, Json<RoomLink>)> {
    let mut wanted = NewRoom::from_json(&body)?;
    let typed = wanted.passphrase.take();
    let settings = wanted.settings()?;
    admit(&app, address, typed.as_deref())?;
    let id = app.rooms.create(settings, caller.map(|caller| caller.player.id)).await?;
    Ok((StatusCode::CREATED, link_to(&app, &headers, &id)))
}

/// Refuses unless `address` may create a room. The limit is spent first, so that it also slows guessing the passphrase.
pub fn admit(app: &Shared, address: IpAddr, passphrase: Option<&str>) -> ApiResult<()> {
    app.limits.rooms.spend(address)?;
    Ok(app.passphrase.check(passphrase)?)
}

async fn list(
    app: Shared,
    OptionalCaller(caller): OptionalCaller,
    _turn: ListTurn,
    headers: HeaderMap,
) -> ApiResult<Json<ListedRooms>> {
    let viewer = caller.map(|caller| caller.player.id);
    let is_allowed = match &viewer {
        _ if app.passphrase.check(None).is_ok() => true,
        Some(viewer) => app.store.is_admitted(viewer).await?,
        None => false,
    };
    if !is_allowed {
        let message = "send the token of a guest who has had a seat here, or has made a room with the passphrase";
        return Err(ApiError::new(Code::BadPassphrase, message));
    }
    let listed = |(id, vacancy, host_name)| ListedRoom { link: link_to(&app, &headers, &id).0, vacancy, host_name };
    Ok(Json(ListedRooms { rooms: app.store.listed_rooms(viewer.as_ref()).await?.into_iter().map(listed).collect() }))
}

async fn link(app: Shared, Segment(room): Segment, headers: HeaderMap) -> ApiResult<Json<RoomLink>> {
    Ok(link_to(&app, &headers, &app.rooms.find(&room).await?))
}

pub fn link_to(app: &Shared, headers: &HeaderMap, id: &RoomId) -> Json<RoomLink> {
    Json(RoomLink { id: id.as_str().to_owned(), url: format!("{}/r/{}", app.origins.for_links(headers), id.as_str()) })
}

/// Even an unknown room is upgraded and then refused, because a browser can't read a failed handshake.
async fn socket(
    app: Shared,
    Segment(room): Segment,
    Address(address): Address,
    request: Request,
) -> ApiResult<Response> {
    Ok(session::accept(request, app.0, room, address)?)
}
