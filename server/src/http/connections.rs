//! Accepting connections, with the limits on number and time that `axum::serve` lacks.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::ConnectInfo,
    http::{HeaderValue, Request, StatusCode, header::CONNECTION},
};
use futures_util::TryFutureExt;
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
    time::{Instant, sleep, timeout, timeout_at},
};
use tokio_util::sync::CancellationToken;

use crate::{
    app::App,
    limits::{MAX_HEAD_BYTES, REQUEST_TIME},
    socket::tuning,
};

/// After this, a connection that isn't a WebSocket ends with its next response, which says so. To close it unannounced
/// would lose a request that a proxy is sending just then.
const LIFETIME: Duration = Duration::from_secs(300);
/// How long the server then waits for that last request.
const LAST_REQUEST: Duration = Duration::from_secs(120);
/// The pause after a failed `accept`. Without it, a lack of memory or files would cause a busy loop.
const RETRY_AFTER: Duration = Duration::from_millis(100);

/// Serves `routes` until the server stops.
pub async fn accept(listener: TcpListener, routes: Router, app: Arc<App>) {
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => drop(app.tasks.spawn(serve_connection(stream, peer, routes.clone(), app.clone()))),
            Err(error) => {
                tracing::warn!(%error, "can't accept a connection");
                sleep(RETRY_AFTER).await;
            }
        }
    }
}

async fn serve_connection(mut stream: TcpStream, peer: SocketAddr, routes: Router, app: Arc<App>) {
    let Ok(_place) = app.limits.connections.take(peer.ip()) else { return };
    tuning::send_at_once(&mut stream);
    serve_until(Instant::now() + LIFETIME, stream, peer, routes, &app.stopping).await;
}

async fn serve_until(end: Instant, stream: TcpStream, peer: SocketAddr, routes: Router, stopping: &CancellationToken) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request).map_ok(move |mut response| {
            if Instant::now() >= end && response.status() != StatusCode::SWITCHING_PROTOCOLS {
                response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            }
            response
        })
    });
    let mut http = Builder::new();
    // This is also how long a connection may be idle. `deploy/Caddyfile` must give up on one sooner.
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME).max_buf_size(MAX_HEAD_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if stopping.run_until_cancelled(timeout_at(end + LAST_REQUEST, &mut connection)).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LAST_REQUEST, connection).await;
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};

    use axum::routing::get;

    use super::*;

    /// The responses to two requests on a connection with `left` of its lifetime to go. The second asks to close.
    async fn answers(left: Duration, first_path: &str) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let requests = format!("GET {first_path} HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\nconnection: close\r\n\r\n");
        client.write_all(requests.as_bytes()).unwrap();
        let (stream, peer) = listener.accept().await.unwrap();
        let upgrade = get((StatusCode::SWITCHING_PROTOCOLS, [(CONNECTION, "upgrade")]));
        let routes = Router::new().route("/", get("page")).route("/ws", upgrade);
        serve_until(Instant::now() + left, stream, peer, routes, &CancellationToken::new()).await;
        let mut answers = String::new();
        client.read_to_string(&mut answers).unwrap();
        answers
    }

    #[tokio::test]
    async fn an_old_connection_answers_once_more_and_says_that_it_closes() {
        assert_eq!(answers(LIFETIME, "/").await.matches("200 OK").count(), 2);
        let last = answers(Duration::ZERO, "/").await;
        assert!(last.matches("200 OK").count() == 1 && last.contains("connection: close"), "{last}");
        assert!(answers(Duration::ZERO, "/ws").await.contains("connection: upgrade"));
    }
}
