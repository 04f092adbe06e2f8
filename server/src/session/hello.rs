//! From an open socket to a place in the room.

use std::net::IpAddr;

use paizhuo_protocol::{BadRequest, Code, Command, Hello, Name, Player, PlayerKind, Refusal, Request};

use super::{End, Outbox, Wire};
use crate::{
    app::App,
    ids::Token,
    limits::HELLO_TRIES,
    room::{Arrival, Link, Visitor},
};

/// Waits for a good `hello`. A bad one gets its error, and the client may try again.
pub async fn greet(wire: &mut Wire, app: &App, room: &str, address: IpAddr) -> Result<Link, End> {
    for _ in 0..HELLO_TRIES {
        let (id, refusal) = match wire.read().await? {
            Ok(Request { id, command: Command::Hello(hello) }) => {
                match enter(app, room, address, hello, &wire.outbox).await {
                    Ok(link) => return Ok(link),
                    Err(refusal) => (id, refusal),
                }
            }
            Ok(Request { id, .. }) => (id, hello_first()),
            Err(BadRequest { id, refusal }) => (id, refusal),
        };
        if refusal.is(Code::Unavailable) {
            wire.refuse(id, refusal).await?;
            return Err(End::Reconnect);
        }
        if ![Code::BadMessage, Code::BadName, Code::RateLimited].into_iter().any(|code| refusal.is(code)) {
            return Err(End::Final(id, refusal));
        }
        wire.refuse(id, refusal).await?;
    }
    Err(End::Final(None, Refusal::new(Code::RateLimited, format!("{HELLO_TRIES} messages came, and no good hello"))))
}

fn hello_first() -> Refusal {
    Refusal::new(Code::BadMessage, r#"begin with {"type": "hello"} and either your token or, as a new guest, a name"#)
}

async fn enter(app: &App, room: &str, address: IpAddr, hello: Hello, outbox: &Outbox) -> Result<Link, Refusal> {
    let room = app.rooms.find(room).await?;
    let (player, token) = identify(app, address, &hello).await?;
    let kind = if hello.bot == Some(true) { PlayerKind::Bot } else { PlayerKind::Human };
    let visitor = Visitor { id: player.id, name: player.name, kind };
    let share = app.limits.space.share_of(address);
    app.rooms.join(&room, Arrival { visitor, token, since: hello.since, outbox: outbox.clone(), share }).await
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
