//! What all requests share, and the server's life from start to stop.

use std::{sync::Arc, time::Duration};

use tokio::{net::TcpListener, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    coach::Coach,
    http,
    janitor::{self, Retention},
    limits::Limits,
    origin::Origins,
    passphrase::Passphrase,
    puzzle::Puzzles,
    room::Rooms,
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
    pub coach: Coach,
    pub origins: Origins,
    pub limits: Limits,
    pub passphrase: Passphrase,
    /// Connections, sockets and rooms, which a stopping server waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl App {
    /// Serves until `stop`, and then tells every socket to reconnect.
    pub async fn serve(self, listener: TcpListener, retention: Retention, stop: impl Future<Output = ()>) {
        let app = Arc::new(self);
        app.tasks.spawn(http::accept(listener, http::router(app.clone()), app.clone()));
        // Each is a task of its own, so that a panic in one leaves the server standing.
        let [preparing, sweeping, measuring, enforcing, watching, coaching] = [(); 6].map(|()| app.clone());
        let chores = [
            tokio::spawn(async move { preparing.puzzles.prepare().await }),
            tokio::spawn(async move { janitor::keep_sweeping(&sweeping, retention).await }),
            tokio::spawn(async move { janitor::keep_measuring(&measuring).await }),
            tokio::spawn(async move { janitor::keep_polling_removals(&enforcing).await }),
            tokio::spawn(async move { watching.store.watch_claims(|room| watching.rooms.check_ownership(room)).await }),
            tokio::spawn(async move { coaching.coach.work(&coaching.store).await }),
        ];
        stop.await;
        tracing::info!("stopping");
        chores.iter().for_each(|chore| chore.abort());
        app.stopping.cancel();
        app.tasks.close();
        if timeout(DRAIN, app.tasks.wait()).await.is_err() {
            tracing::warn!("stopping with connections still open");
        }
        let _ = timeout(CLOSE, app.store.close()).await;
    }
}
