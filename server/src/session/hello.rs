//! Taking a new socket through `hello` and into its room.

use std::net::IpAddr;

use paizhuo_protocol::{BadRequest, Code, Command, Hello, Name, Player, PlayerKind, Refusal, Request};

use crate::{
    app::App,
    duplicate::check_open,
    ids::Token,
    limits::HELLO_TRIES,
    room::{Client, Participant, RoomHandle},
    socket::{CloseReason, Outbox, WebSocket},
    store::Showing,
};

/// Waits for a good `hello`. A bad one gets its error, and the client may try again.
pub async fn await_hello(
    socket: &mut WebSocket,
    app: &App,
    room: &str,
    address: IpAddr,
) -> Result<RoomHandle, CloseReason> {
    for _ in 0..HELLO_TRIES {
        let (id, refusal) = match socket.read().await? {
            Ok(Request { id, command: Command::Hello(hello) }) => {
                match join(app, room, address, hello, &socket.outbox).await {
                    Ok(room) => return Ok(room),
                    Err(refusal) => (id, refusal),
                }
            }
            Ok(Request { id, .. }) => (id, hello_first()),
            Err(BadRequest { id, refusal }) => (id, refusal),
        };
        if refusal.is(Code::Unavailable) {
            socket.refuse(id, refusal).await?;
            return Err(CloseReason::Reconnect);
        }
        if ![Code::BadMessage, Code::BadName, Code::RateLimited].into_iter().any(|code| refusal.is(code)) {
            return Err(CloseReason::Final(id, refusal));
        }
        socket.refuse(id, refusal).await?;
    }
    let refusal = Refusal::new(Code::RateLimited, format!("{HELLO_TRIES} messages came, and no good hello"));
    Err(CloseReason::Final(None, refusal))
}

fn hello_first() -> Refusal {
    Refusal::new(Code::BadMessage, r#"begin with {"type": "hello"} and either your token or, as a new guest, a name"#)
}

async fn join(app: &App, room: &str, address: IpAddr, hello: Hello, outbox: &Outbox) -> Result<RoomHandle, Refusal> {
    let room = app.rooms.find(room).await?;
    let (player, token) = identify(app, address, &hello).await?;
    check_open(&app.store, Showing::Room(&room), Some(&player.id)).await?;
    let kind = if hello.bot == Some(true) { PlayerKind::Bot } else { PlayerKind::Human };
    let participant = Participant { id: player.id, name: player.name, kind };
    let quota = app.limits.storage.quota_of(address);
    app.rooms.join(&room, Client { participant, token, since: hello.since, outbox: outbox.clone(), quota }).await
}

async fn identify(app: &App, address: IpAddr, hello: &Hello) -> Result<(Player, Token), Refusal> {
    match (&hello.token, &hello.name) {
        (Some(token), _) => {
            let token = Token::new(token);
            let message = "this server doesn't know that token; say hello with a name to become a new guest";
            Ok((app.store.player(&token).await?.ok_or_else(|| Refusal::new(Code::BadToken, message))?, token))
        }
        (None, Some(name)) => {
            let name = Name::new(name)?;
            app.limits.guests.spend(address)?;
            Ok(app.store.create_player(name).await?)
        }
        (None, None) => Err(hello_first()),
    }
}
