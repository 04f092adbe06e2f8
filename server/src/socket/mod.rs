//! A room's WebSocket: it greets the client, and then carries messages both ways.

mod greeting;
pub mod tuning;
mod wire;

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{extract::WebSocketUpgrade, response::Response};
use paizhuo_protocol::Refusal;
use tokio::time::{Instant, sleep_until, timeout};

pub use self::wire::{End, Wire};
use crate::{
    app::App,
    limits::HELLO_TIME,
    room::{Link, Outgoing},
};

const PING_EVERY: Duration = Duration::from_secs(20);
/// A client that has missed two pings is gone, even if its socket looks open.
const SILENCE: Duration = Duration::from_secs(45);

pub fn accept(upgrade: WebSocketUpgrade, app: Arc<App>, room: String, address: IpAddr) -> Result<Response, Refusal> {
    let held = (app.tasks.token(), app.limits.sockets.take(address)?);
    Ok(tuning::limited(upgrade).on_upgrade(async move |socket| {
        let mut wire = Wire::new(socket);
        // Boxed, so that a socket doesn't keep the room for its greeting all its life.
        let greeting = Box::pin(timeout(HELLO_TIME, greeting::greet(&mut wire, &app, &room, address)));
        let end = match app.stopping.run_until_cancelled(greeting).await {
            Some(Ok(Ok(link))) => converse(&mut wire, link).await,
            Some(Ok(Err(end))) => end,
            Some(Err(_)) | None => End::Reconnect,
        };
        Box::pin(wire.close(end)).await;
        drop(held);
    }))
}

async fn converse(wire: &mut Wire, mut link: Link) -> End {
    let Err(end) = relay(wire, &mut link).await;
    link.leave().await;
    end
}

async fn relay(wire: &mut Wire, link: &mut Link) -> Result<std::convert::Infallible, End> {
    let mut ping_at = Instant::now() + PING_EVERY;
    let mut alarm = std::pin::pin!(sleep_until(ping_at));
    loop {
        // Writing comes first, so a client that sends much at once can't overflow its own queue.
        tokio::select! {
            biased;
            first = link.outbox.recv() => {
                let mut next = Some(first.ok_or(End::Reconnect)?);
                while let Some(outgoing) = next {
                    match *outgoing {
                        Outgoing::Text(text) => wire.feed(text).await?,
                        Outgoing::Dismissal(refusal) => return Err(End::Final(None, refusal)),
                    }
                    next = link.outbox.try_recv().ok();
                }
                wire.flush().await?;
            }
            request = wire.read() => link.pass_on(request?).await,
            () = &mut alarm => {
                let (now, gone_at) = (Instant::now(), wire.heard() + SILENCE);
                if now >= gone_at {
                    return Err(End::Reconnect);
                }
                if now >= ping_at {
                    wire.ping().await?;
                    ping_at = now + PING_EVERY;
                }
                alarm.as_mut().reset(ping_at.min(gone_at));
            }
        }
    }
}
