//! Tournaments.

use aide::axum::routing::{delete, get, post};
use axum::{
    Json,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use paizhuo_protocol::{
    CloseRound, Code, NewCover, NewEntry, NewTournament, OwnTournaments, PairCode, PlayerId, RoundDeals, Tournament,
    TournamentLink,
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use super::{
    error::{ApiError, ApiResult},
    extract::{Address, Body, Caller, ListTurn, OptionalCaller, Reader, Segment, Shared, parameter},
    rooms::admit,
    routes::Routes,
};
use crate::{
    duplicate::{
        tournaments::{change, entries, find, rounds, standings, views},
        without_match,
    },
    ids::random_short_id,
    store::TournamentChange,
};

pub fn routes() -> Routes {
    Routes::about("tournaments")
        .route("/v1/tournaments", post(create), |route| {
            route
                .named("createTournament", "Make a tournament")
                .takes::<NewTournament>()
                .gives::<TournamentLink>(201, "The new tournament. The caller is its organiser, and hasn't entered.")
                .refuses(&[403])
        })
        .route("/v1/tournaments/{tournament}", get(overview), |route| {
            route
                .named("getTournament", "Read a tournament's progress and standings")
                .gives::<Tournament>(200, "The tournament. With a token, it has the caller's entry and room.")
                .refuses(&[404])
        })
        .route("/v1/tournaments/{tournament}/standings.csv", get(spreadsheet), |route| {
            route
                .named("getStandingsCsv", "Save the standings for a spreadsheet")
                .gives_text(200, "The standings, in UTF-8 with a byte order mark.", "text/csv")
                .refuses(&[404, 503])
        })
        .route("/v1/tournaments/{tournament}/deals", get(deals), |route| {
            route
                .named("getRoundDeals", "Read what every table made of a round's deals")
                .query("round", "The round's number; the latest if left out.", json!({"type": "integer", "minimum": 1}))
                .gives::<RoundDeals>(200, "The deals.")
                .refuses(&[404])
        })
        .route("/v1/tournaments/{tournament}/entries", post(enter), |route| {
            route
                .named("enterTournament", "Enter a tournament, alone or with a partner")
                .gives::<PairCode>(201, "The caller's code. Asking again gives the same.")
                .refuses(&[404, 409])
        })
        .route("/v1/tournaments/{tournament}/entries", delete(withdraw), |route| {
            route
                .named("withdrawEntry", "Withdraw from a tournament, or drop an entrant")
                .query("player", "Whom the organiser drops; the caller if left out.", json!({"type": "string"}))
                .gives_nothing(204, "They play no further round.")
                .refuses(&[403, 404])
        })
        .route("/v1/tournaments/{tournament}/rounds", post(start), |route| {
            route
                .named("startRound", "Start the next round")
                .gives::<Tournament>(201, "The tournament, with the new round in play.")
                .refuses(&[403, 404, 409])
        })
        .route("/v1/tournaments/{tournament}/cover", post(cover), |route| {
            route
                .named("coverEntrant", "Put the AI in for someone who has gone")
                .gives_nothing(204, "The AI plays for them until they come back.")
                .refuses(&[403, 404])
        })
        .route("/v1/tournaments/{tournament}/close", post(close), |route| {
            route.named("closeRound", "Close a round").gives_nothing(204, "The round is over.").refuses(&[403, 404])
        })
        .route("/v1/players/me/tournaments", get(own_tournaments), |route| {
            route
                .named("getOwnTournaments", "List the tournaments that the caller made or entered")
                .gives::<OwnTournaments>(200, "The tournaments.")
        })
}

async fn create(
    app: Shared,
    Address(address): Address,
    caller: Caller,
    headers: HeaderMap,
    Body(body): Body<serde_json::Value>,
) -> ApiResult<(StatusCode, Json<TournamentLink>)> {
    let wanted = NewTournament::from_json(&body)?;
    let settings = without_match(wanted.settings()?);
    admit(&app, address, wanted.passphrase.as_deref())?;
    let id = random_short_id();
    app.store.create_tournament(&id, &caller.player.id, &wanted, &settings).await?;
    let url = format!("{}/t/{id}", app.origins.for_links(&headers));
    Ok((StatusCode::CREATED, Json(TournamentLink { id, url })))
}

async fn overview(
    app: Shared,
    Segment(id): Segment,
    Address(address): Address,
    OptionalCaller(caller): OptionalCaller,
    _turn: ListTurn,
) -> ApiResult<Json<Tournament>> {
    let viewer = caller.map(|caller| caller.player.id);
    Ok(Json(views::overview(&app, address, &find(&app, &id).await?, viewer.as_ref()).await?))
}

async fn spreadsheet(app: Shared, Segment(id): Segment, _turn: ListTurn) -> ApiResult<Response> {
    let tournament = find(&app, &id).await?;
    let rows = standings::of(&app, &tournament, None).await?.rows;
    let name = utf8_percent_encode(&tournament.name, NON_ALPHANUMERIC);
    let file = format!(r#"attachment; filename="standings.csv"; filename*=UTF-8''{name}.csv"#);
    let headers = [(header::CONTENT_TYPE, "text/csv; charset=utf-8"), (header::CONTENT_DISPOSITION, &file)];
    Ok((headers, standings::csv(&rows)).into_response())
}

async fn deals(
    app: Shared,
    Segment(id): Segment,
    Reader(reader): Reader,
    _turn: ListTurn,
    uri: Uri,
) -> ApiResult<Json<RoundDeals>> {
    let round = parameter(&uri, "round").map(|typed| typed.trim().parse()).transpose();
    let round = round.map_err(|_| ApiError::new(Code::BadMessage, "round is a round's number, from 1"))?;
    let tournament = find(&app, &id).await?;
    Ok(Json(views::deals(&app, &tournament, round.unwrap_or(tournament.round().max(1)), reader.as_ref()).await?))
}

async fn enter(
    app: Shared,
    Segment(id): Segment,
    Address(address): Address,
    caller: Caller,
    Body(wanted): Body<NewEntry>,
) -> ApiResult<(StatusCode, Json<PairCode>)> {
    let typed = wanted.pair.as_deref().and_then(entries::parse_code);
    let mut pair = String::new();
    change(&app, address, &id, |tournament| {
        let (entries, code) = entries::enter(tournament, &caller.player, typed.as_deref())?;
        pair = code;
        Ok(TournamentChange { entries: Some(entries), ..TournamentChange::default() })
    })
    .await?;
    Ok((StatusCode::CREATED, Json(PairCode { pair })))
}

async fn withdraw(
    app: Shared,
    Segment(id): Segment,
    Address(address): Address,
    caller: Caller,
    uri: Uri,
) -> ApiResult<StatusCode> {
    let caller = caller.player.id;
    let player = parameter(&uri, "player").map_or_else(|| caller.clone(), PlayerId);
    if uuid::Uuid::try_parse(&player.0).is_err() {
        return Err(ApiError::new(Code::BadMessage, "player is the id of one of the tournament's `entrants`"));
    }
    change(&app, address, &id, |tournament| entries::withdraw(tournament, &caller, &player)).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn start(
    app: Shared,
    Segment(id): Segment,
    Address(address): Address,
    caller: Caller,
) -> ApiResult<(StatusCode, Json<Tournament>)> {
    let caller = caller.player.id;
    change(&app, address, &id, |tournament| rounds::start(&app, address, tournament, &caller)).await?;
    tracing::info!("started a round of a tournament");
    // This also has the AI begin on the round's deals.
    Ok((StatusCode::CREATED, Json(views::overview(&app, address, &find(&app, &id).await?, Some(&caller)).await?)))
}

async fn cover(
    app: Shared,
    Segment(id): Segment,
    Address(address): Address,
    caller: Caller,
    Body(NewCover { player }): Body<NewCover>,
) -> ApiResult<StatusCode> {
    change(&app, address, &id, |tournament| rounds::cover(tournament, &caller.player.id, &player)).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn close(
    app: Shared,
    Segment(id): Segment,
    Address(address): Address,
    caller: Caller,
    Body(wanted): Body<CloseRound>,
) -> ApiResult<StatusCode> {
    change(&app, address, &id, |tournament| rounds::close(tournament, &caller.player.id, &wanted)).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn own_tournaments(app: Shared, caller: Caller, _turn: ListTurn) -> ApiResult<Json<OwnTournaments>> {
    let tournaments = app.store.tournaments_of(&caller.player.id, |at| app.puzzles.calendar.day_at(at)).await?;
    Ok(Json(OwnTournaments { tournaments }))
}
