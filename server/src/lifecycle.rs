//! Starting the server's tasks, and stopping them in order.

use std::{sync::Arc, time::Duration};

use tokio::{net::TcpListener, task::JoinSet, time::timeout};

use crate::{
    app::App,
    http,
    janitor::{self, Retention},
};

/// How long a stopping server waits for requests, sockets and rooms to end.
const DRAIN_TIME: Duration = Duration::from_secs(3);
/// How long it then waits for the database to close.
const CLOSE_TIME: Duration = Duration::from_secs(1);

/// Serves until `stop`, and then tells every socket to reconnect.
pub async fn serve(app: App, listener: TcpListener, retention: Retention, stop: impl Future<Output = ()>) {
    let app = Arc::new(app);
    app.tasks.spawn(http::accept(listener, http::router(app.clone()), app.clone()));
    let mut background = spawn_background_tasks(&app, retention);
    stop.await;
    tracing::info!("stopping");
    background.abort_all();
    app.stopping.cancel();
    app.tasks.close();
    if timeout(DRAIN_TIME, app.tasks.wait()).await.is_err() {
        tracing::warn!("stopping with connections still open");
    }
    let _ = timeout(CLOSE_TIME, app.store.close()).await;
}

/// Each job is a task of its own, so that a panic in one stops nothing else.
fn spawn_background_tasks(shared: &Arc<App>, retention: Retention) -> JoinSet<()> {
    let mut tasks = JoinSet::new();
    let app = shared.clone();
    tasks.spawn(async move { app.puzzles.prepare().await });
    let app = shared.clone();
    tasks.spawn(async move { janitor::keep_sweeping(&app, retention).await });
    let app = shared.clone();
    tasks.spawn(async move { janitor::keep_measuring(&app).await });
    let app = shared.clone();
    tasks.spawn(async move { janitor::keep_polling_removals(&app).await });
    let app = shared.clone();
    tasks.spawn(async move { app.store.watch_claims(|room| app.rooms.check_ownership(room)).await });
    let app = shared.clone();
    tasks.spawn(async move { app.coach.work(&app.store).await });
    tasks
}
