//! Accepting connections, with the limits on number and time that `axum::serve` lacks.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo, http::Request};
use hyper::{
    body::Incoming,
    server::conn::http1::Builder,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use crate::{
    app::App,
    limits::{MAX_HEAD_BYTES, REQUEST_TIME},
    socket::tuning,
};

/// After this, a connection that isn't a WebSocket ends with its current request.
const LIFETIME: Duration = Duration::from_secs(300);
/// The time that it has for that.
const LAST_REQUEST: Duration = Duration::from_secs(120);
/// An error such as a lack of memory would come again at once.
const AFTER_ERROR: Duration = Duration::from_millis(100);

/// Serves `routes` until the server stops.
pub async fn accept(listener: TcpListener, routes: Router, app: Arc<App>) {
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => drop(app.tasks.spawn(converse(stream, peer, routes.clone(), app.clone()))),
            Err(error) => {
                tracing::warn!(%error, "can't accept a connection");
                sleep(AFTER_ERROR).await;
            }
        }
    }
}

async fn converse(mut stream: TcpStream, peer: SocketAddr, routes: Router, app: Arc<App>) {
    let Ok(_place) = app.limits.connections.take(peer.ip()) else { return };
    tuning::send_at_once(&mut stream);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let mut http = Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME).max_buf_size(MAX_HEAD_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if !matches!(app.stopping.run_until_cancelled(timeout(LIFETIME, &mut connection)).await, Some(Ok(_))) {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LAST_REQUEST, connection).await;
    }
}
