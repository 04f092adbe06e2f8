//! Creating rooms and entering them.

use axum::{
    Json,
    extract::Request,
    http::{HeaderMap, StatusCode},
    response::Response,
};
use paizhuo_protocol::{NewRoom, RoomLink};

use super::{
    Shared,
    error::ApiResult,
    extract::{Address, Body, Caller, Segment},
};
use crate::{ids::RoomId, session};

pub async fn create(
    app: Shared,
    Address(address): Address,
    caller: Option<Caller>,
    headers: HeaderMap,
    Body(body): Body<serde_json::Value>,
) -> ApiResult<(StatusCode, Json<RoomLink>)> {
    let mut wanted = NewRoom::from_json(&body)?;
    let (typed, settings) = (wanted.passphrase.take(), wanted.settings()?);
    // A guess at the passphrase costs as much as a room.
    app.limits.rooms.spend(address)?;
    app.passphrase.check(typed.as_deref())?;
    let id = app.rooms.create(settings, caller.map(|caller| caller.player.id)).await?;
    Ok((StatusCode::CREATED, link_to(&app, &headers, &id)))
}

pub async fn link(app: Shared, Segment(room): Segment, headers: HeaderMap) -> ApiResult<Json<RoomLink>> {
    Ok(link_to(&app, &headers, &app.rooms.find(&room).await?))
}

fn link_to(app: &Shared, headers: &HeaderMap, id: &RoomId) -> Json<RoomLink> {
    Json(RoomLink { id: id.as_str().to_owned(), url: format!("{}/r/{}", app.origins.for_links(headers), id.as_str()) })
}

/// Even an unknown room is upgraded and then refused, because a browser can't read a failed handshake.
pub async fn socket(
    app: Shared,
    Segment(room): Segment,
    Address(address): Address,
    request: Request,
) -> ApiResult<Response> {
    Ok(session::accept(request, app.0, room, address)?)
}
