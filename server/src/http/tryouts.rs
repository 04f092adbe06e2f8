//! Creating a room that plays a recorded hand on from some moment.

use std::net::IpAddr;

use aide::axum::routing::post;
use axum::{
    Json,
    http::{HeaderMap, StatusCode},
};
use paizhuo_protocol::{Configure, HandRecord, NewFileTryout, NewTryout, RoomLink, Settings};

use super::{
    error::ApiResult,
    extract::{Address, Body, Caller, Segment, Shared},
    history::record_json,
    rooms::{admit, link_to},
    routes::Routes,
};
use crate::{room::StoredTryout, store::StoreError};

type Created = ApiResult<(StatusCode, Json<RoomLink>)>;

const NEW_ROOM: &str = "The new room. It is in play, and the caller is its host and has the seat.";

pub fn routes() -> Routes {
    Routes::about("rooms")
        .route("/v1/hands/{record}/tryouts", post(try_hand), |route| {
            route
                .named("tryHand", "Play a finished hand on from some moment, against the AI")
                .gives::<RoomLink>(201, NEW_ROOM)
                .refuses(&[403, 404])
        })
        .route("/v1/tryouts", post(try_file), |route| {
            route
                .named("tryFile", "Play a saved record on from some moment, against the AI")
                .gives::<RoomLink>(201, NEW_ROOM)
                .refuses(&[403])
        })
}

async fn try_hand(
    app: Shared,
    Segment(id): Segment,
    Address(address): Address,
    caller: Caller,
    headers: HeaderMap,
    Body(wanted): Body<NewTryout>,
) -> Created {
    admit(&app, address, wanted.passphrase.as_deref())?;
    let (id, json) = record_json(&app, &id, Some(&caller.player.id)).await?;
    let record = serde_json::from_str(&json).map_err(StoreError::from)?;
    create(&app, address, caller, &headers, wanted, Some(id), record).await
}

async fn try_file(
    app: Shared,
    Address(address): Address,
    caller: Caller,
    headers: HeaderMap,
    Body(NewFileTryout { tryout, record }): Body<NewFileTryout>,
) -> Created {
    admit(&app, address, tryout.passphrase.as_deref())?;
    create(&app, address, caller, &headers, tryout, None, record).await
}

async fn create(
    app: &Shared,
    address: IpAddr,
    caller: Caller,
    headers: &HeaderMap,
    NewTryout { seat, event, pace, ai_level, .. }: NewTryout,
    id: Option<String>,
    record: HandRecord,
) -> Created {
    let tryout = StoredTryout::new(id, &record, seat, event)?;
    let recorded = Settings { rules: record.rules, ..Settings::of(record.game) };
    let settings = recorded.with(&Configure { pace, ai_level, ..Configure::default() })?;
    let room = app.rooms.create_tryout(settings, caller.player, tryout, &app.limits.storage.quota_of(address)).await?;
    Ok((StatusCode::CREATED, link_to(app, headers, &room)))
}
