//! Finished hands, the coach's reviews of them, and matches.

use std::net::IpAddr;

use aide::axum::routing::{get, post};
use axum::{
    Json,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::{
    Code, HandRecord, NewFileReview, NewReview, OwnMatches, PlayerId, PlayerRecord, Review, ScoreSheet,
};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{
    error::{ApiError, ApiResult},
    extract::{Address, Body, Caller, ListTurn, Reader, Segment, Shared, parameter},
    routes::Routes,
};
use crate::{
    app::App,
    coach::Subject,
    duplicate::check_open,
    ids::parse_hex,
    limits::address_key,
    store::{Showing, StoreError},
};

type Reviewed = ApiResult<(StatusCode, Json<Review>)>;

pub fn routes() -> Routes {
    Routes::about("history")
        .route("/v1/hands/{record}", get(hand), |route| {
            route
                .named("getHand", "Read a finished hand")
                .gives::<HandRecord>(200, "The hand, with every card showing.")
                .refuses(&[404, 503])
        })
        .route("/v1/hands/{record}/reviews", post(review_hand), |route| {
            route
                .named("reviewHand", "Have the coach review a finished hand")
                .gives::<Review>(200, "The finished review.")
                .gives::<Review>(202, "How far it has come. Ask again.")
                .refuses(&[404, 503])
        })
        .route("/v1/reviews", post(review_file), |route| {
            route
                .named("reviewFile", "Have the coach review a saved record")
                .gives::<Review>(200, "The finished review.")
                .gives::<Review>(202, "How far it has come. Ask again.")
        })
        .route("/v1/matches/{match}", get(score_sheet), |route| {
            route
                .named("getMatch", "Read a match's score sheet")
                .gives::<ScoreSheet>(200, "The score sheet.")
                .refuses(&[404, 503])
        })
        .route("/v1/players/me/matches", get(own_matches), |route| {
            let page = json!({"type": "integer", "minimum": 0, "maximum": u16::MAX, "default": 0});
            let skip_unplayed = "Whether to leave out matches with no finished hand, unless they are in play and are \
                                 the latest or have other people.";
            route
                .named("getOwnMatches", "List the caller's matches")
                .query("page", "Which page, from 0.", page)
                .query("skip_unplayed", skip_unplayed, json!({"type": "boolean", "default": false}))
                .gives::<OwnMatches>(200, "The matches, and the rooms that the caller made.")
        })
        .route("/v1/players/me/record", get(own_record), |route| {
            route
                .named("getOwnRecord", "Count the hands that the caller has won")
                .gives::<PlayerRecord>(200, "The latest hands by side and by partner.")
        })
}

/// The id and the JSON of the record that `typed` names, if `reader` may see it.
pub async fn record_json(app: &App, typed: &str, reader: Option<&PlayerId>) -> ApiResult<(String, String)> {
    let unknown = || ApiError::new(Code::NotFound, "no finished hand has this id; take it from `hand_scored.record`");
    let id = parse_hex(typed).ok_or_else(unknown)?;
    // The check comes first, because it passes once the hand's room has been deleted.
    check_open(&app.store, Showing::Hand(&id), reader).await?;
    let json = app.store.hand_record(&id).await?.ok_or_else(unknown)?;
    Ok((id, json))
}

async fn hand(app: Shared, Segment(id): Segment, Reader(reader): Reader) -> ApiResult<Response> {
    Ok(([(header::CONTENT_TYPE, "application/json")], record_json(&app, &id, reader.as_ref()).await?.1).into_response())
}

async fn review_hand(
    app: Shared,
    Segment(id): Segment,
    Address(address): Address,
    Reader(reader): Reader,
    Body(NewReview { seat }): Body<NewReview>,
) -> Reviewed {
    let (id, json) = record_json(&app, &id, reader.as_ref()).await?;
    if let Some(review) = app.store.review(&id, seat).await? {
        return Ok((StatusCode::OK, Json(review)));
    }
    review(&app, address, Subject::Hand(id, seat), serde_json::from_str(&json).map_err(StoreError::from)?)
}

async fn review_file(
    app: Shared,
    Address(address): Address,
    Body(NewFileReview { seat, record }): Body<NewFileReview>,
) -> Reviewed {
    let hash = Sha256::digest(serde_json::to_vec(&record).expect("a record has only string keys"));
    review(&app, address, Subject::File(hash.to_vec(), seat), record)
}

/// Asking how far a review has come is free. Only beginning one counts against the address.
fn review(app: &App, address: IpAddr, subject: Subject, record: HandRecord) -> Reviewed {
    let begin = || {
        app.coach.check_capacity()?;
        app.limits.reviews.spend(address)?;
        app.coach.begin(subject.clone(), record, address_key(address))
    };
    let review = app.coach.status(&subject).unwrap_or_else(begin)?;
    Ok((if review.remarks.is_some() { StatusCode::OK } else { StatusCode::ACCEPTED }, Json(review)))
}

async fn score_sheet(
    app: Shared,
    Segment(typed): Segment,
    Reader(reader): Reader,
    _turn: ListTurn,
) -> ApiResult<Json<ScoreSheet>> {
    let unknown = || ApiError::new(Code::NotFound, "no match has this id; take it from `room.match_id`");
    let id = parse_hex(&typed).ok_or_else(unknown)?;
    check_open(&app.store, Showing::Match(&id), reader.as_ref()).await?;
    Ok(Json(app.store.score_sheet(&id, |at| app.puzzles.calendar.day_at(at)).await?.ok_or_else(unknown)?))
}

async fn own_record(app: Shared, caller: Caller, _turn: ListTurn) -> ApiResult<Json<PlayerRecord>> {
    Ok(Json(app.store.player_record(&caller.player.id).await?))
}

async fn own_matches(app: Shared, caller: Caller, _turn: ListTurn, uri: Uri) -> ApiResult<Json<OwnMatches>> {
    let page = parameter(&uri, "page").map_or(Ok(0), |typed| typed.trim().parse());
    let page = page.map_err(|_| ApiError::new(Code::BadMessage, format!("page is a number from 0 to {}", u16::MAX)))?;
    let skip_unplayed = parameter(&uri, "skip_unplayed").map_or(Ok(false), |typed| typed.trim().to_lowercase().parse());
    let skip_unplayed = skip_unplayed.map_err(|_| ApiError::new(Code::BadMessage, "skip_unplayed is true or false"))?;
    Ok(Json(app.store.matches_of(&caller.player, page, skip_unplayed, |at| app.puzzles.calendar.day_at(at)).await?))
}
