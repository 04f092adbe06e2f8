//! What all requests share, and the server's life from start to stop.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::serve::ListenerExt;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    http,
    limits::Limits,
    origin::Origins,
    puzzle::Puzzles,
    room::{Rooms, Setup, Shuffler, Thinker},
    store::Store,
};

/// How long a stopping server waits for requests, sockets and rooms to end.
const DRAIN: Duration = Duration::from_secs(3);
/// How long it then waits for the database to close.
const CLOSE: Duration = Duration::from_secs(1);

pub struct App {
    pub store: Store,
    pub rooms: Rooms,
    pub puzzles: Puzzles,
    pub origins: Origins,
    pub limits: Limits,
    /// Rooms and sockets, which axum's own shutdown doesn't wait for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl App {
    pub fn new(store: Store, puzzles: Puzzles, origins: Origins, limits: Limits, shuffler: Shuffler) -> App {
        let (tasks, stopping) = (TaskTracker::new(), CancellationToken::new());
        let setup = Setup { thinker: Thinker::new(shuffler.is_fixed()), shuffler, rate_limits: limits.on };
        let rooms = Rooms::new(store.clone(), setup, tasks.clone(), stopping.clone());
        App { store, rooms, puzzles, origins, limits, tasks, stopping }
    }

    /// Serves until `stop`, and then tells every socket to reconnect.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let app = Arc::new(self);
        let listener = listener.tap_io(|stream| {
            // Without this, an update that follows an ack waits 40 ms for the peer's delayed ACK.
            if let Err(error) = stream.set_nodelay(true) {
                tracing::debug!(%error, "can't set TCP_NODELAY");
            }
        });
        let service = http::router(app.clone()).into_make_service_with_connect_info::<SocketAddr>();
        let server = axum::serve(listener, service).with_graceful_shutdown(app.stopping.clone().cancelled_owned());
        app.tasks.spawn(server.into_future());
        tokio::select! {
            () = stop => {}
            () = app.puzzles.prepare() => {}
        }
        app.stopping.cancel();
        app.tasks.close();
        if timeout(DRAIN, app.tasks.wait()).await.is_err() {
            tracing::warn!("stopping with connections still open");
        }
        let _ = timeout(CLOSE, app.store.close()).await;
    }
}
