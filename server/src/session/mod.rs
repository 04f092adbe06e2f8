//! One client's time in a room: its `hello`, and then messages both ways until the socket closes.

mod hello;

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{extract::Request, response::Response};
use paizhuo_protocol::Refusal;
use tokio::time::{Instant, sleep_until, timeout};

use crate::{
    app::App,
    limits::HELLO_TIME,
    room::RoomHandle,
    socket::{CloseReason, WebSocket, upgrade},
};

const PING_EVERY: Duration = Duration::from_secs(20);
/// A client that has missed two pings is gone, even if its socket looks open.
const MAX_SILENCE: Duration = Duration::from_secs(45);

pub fn accept(request: Request, app: Arc<App>, room: String, address: IpAddr) -> Result<Response, Refusal> {
    let guards = (app.tasks.token(), app.limits.sockets.take(address)?);
    upgrade(request, async move |mut socket| {
        // Boxed, so that the memory for `hello` is freed once the socket has joined.
        let joining = Box::pin(timeout(HELLO_TIME, hello::await_hello(&mut socket, &app, &room, address)));
        let reason = match app.stopping.run_until_cancelled(joining).await {
            Some(Ok(Ok(room))) => serve(&mut socket, room).await,
            Some(Ok(Err(reason))) => reason,
            Some(Err(_)) | None => CloseReason::Reconnect,
        };
        Box::pin(socket.close(reason)).await;
        drop(guards);
    })
}

async fn serve(socket: &mut WebSocket, mut room: RoomHandle) -> CloseReason {
    let Err(reason) = relay(socket, &mut room).await;
    room.leave().await;
    reason
}

async fn relay(socket: &mut WebSocket, room: &mut RoomHandle) -> Result<std::convert::Infallible, CloseReason> {
    let outbox = socket.outbox.clone();
    let mut ping_at = Instant::now() + PING_EVERY;
    let mut timer = std::pin::pin!(sleep_until(ping_at));
    loop {
        // Writing comes first, so a client that sends much at once can't overflow its own backlog.
        tokio::select! {
            biased;
            () = outbox.blocked() => Box::pin(outbox.flush()).await?,
            closed = &mut room.closed => {
                return Err(closed.map_or(CloseReason::Reconnect, |refusal| CloseReason::Final(None, *refusal)));
            }
            request = socket.read() => room.send(request?).await,
            () = &mut timer => {
                let now = Instant::now();
                let gone_at = socket.last_heard() + MAX_SILENCE;
                if now >= gone_at {
                    return Err(CloseReason::Reconnect);
                }
                if now >= ping_at {
                    socket.ping();
                    ping_at = now + PING_EVERY;
                }
                timer.as_mut().reset(ping_at.min(gone_at));
            }
        }
    }
}
