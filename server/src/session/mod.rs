//! A room's WebSocket: it greets the client, and then carries messages both ways.

mod greeting;
mod outbox;
pub mod tuning;
mod wire;

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{extract::Request, response::Response};
use paizhuo_protocol::Refusal;
use tokio::time::{Instant, sleep_until, timeout};

pub use self::{
    outbox::Outbox,
    wire::{End, Wire, upgrade},
};
use crate::{app::App, limits::HELLO_TIME, room::Link};

const PING_EVERY: Duration = Duration::from_secs(20);
/// A client that has missed two pings is gone, even if its socket looks open.
const SILENCE: Duration = Duration::from_secs(45);

pub fn accept(request: Request, app: Arc<App>, room: String, address: IpAddr) -> Result<Response, Refusal> {
    let held = (app.tasks.token(), app.limits.sockets.take(address)?);
    upgrade(request, async move |mut wire| {
        // Boxed, so that a socket doesn't keep the room for its greeting all its life.
        let greeting = Box::pin(timeout(HELLO_TIME, greeting::greet(&mut wire, &app, &room, address)));
        let end = match app.stopping.run_until_cancelled(greeting).await {
            Some(Ok(Ok(link))) => converse(&mut wire, link).await,
            Some(Ok(Err(end))) => end,
            Some(Err(_)) | None => End::Reconnect,
        };
        Box::pin(wire.close(end)).await;
        drop(held);
    })
}

async fn converse(wire: &mut Wire, mut link: Link) -> End {
    let Err(end) = relay(wire, &mut link).await;
    link.leave().await;
    end
}

async fn relay(wire: &mut Wire, link: &mut Link) -> Result<std::convert::Infallible, End> {
    let outbox = wire.outbox.clone();
    let mut ping_at = Instant::now() + PING_EVERY;
    let mut alarm = std::pin::pin!(sleep_until(ping_at));
    loop {
        // Writing comes first, so a client that sends much at once can't overflow its own backlog.
        tokio::select! {
            biased;
            () = outbox.blocked() => Box::pin(outbox.flush()).await?,
            dismissal = &mut link.dismissal => {
                return Err(dismissal.map_or(End::Reconnect, |refusal| End::Final(None, *refusal)));
            }
            request = wire.read() => link.pass_on(request?).await,
            () = &mut alarm => {
                let (now, gone_at) = (Instant::now(), wire.heard() + SILENCE);
                if now >= gone_at {
                    return Err(End::Reconnect);
                }
                if now >= ping_at {
                    wire.ping();
                    ping_at = now + PING_EVERY;
                }
                alarm.as_mut().reset(ping_at.min(gone_at));
            }
        }
    }
}
