//! The log and the metrics. `docs/operating.md` lists the metrics.

use std::{
    env,
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::Context;
use axum::{Router, http::header, routing::get};
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::PrometheusBuilder;
use tracing_subscriber::{
    Layer,
    filter::{LevelFilter, Targets},
    layer::SubscriberExt,
    util::SubscriberInitExt,
};

const BUCKETS: [f64; 11] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0];
/// A histogram keeps every sample until it is told to count them.
const UPKEEP_EVERY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    /// A line of text with `name=value` fields
    Text,
    /// One JSON object a line
    Json,
}

pub fn start_log(format: LogFormat) -> anyhow::Result<()> {
    let wanted = env::var("PAIZHUO_LOG").ok().filter(|levels| !levels.trim().is_empty());
    let wanted = wanted.as_deref().unwrap_or("warn,paizhuo=info").replace(' ', "");
    // A word that is no level would be read as a module's name, and silence all the others.
    let is_sound = wanted.split(',').all(|part| part.contains('=') || part.parse::<LevelFilter>().is_ok());
    let levels = wanted.parse::<Targets>().ok().filter(|_| is_sound);
    let levels = levels.context("PAIZHUO_LOG takes a level such as debug, or a list such as warn,paizhuo=debug")?;
    // Reporting that the log can't be written would panic, and a full disk must not stop the server.
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    // At their lowest levels, libraries may log what passes through them, such as tokens.
    let discreet = Targets::new().with_default(tracing::Level::INFO).with_target("paizhuo", tracing::Level::TRACE);
    // This one quotes any setting in the database's URL that it doesn't know, even a password.
    let discreet = discreet.with_target("sqlx_postgres::options", LevelFilter::OFF);
    tracing_subscriber::registry().with(lines).with(levels).with(discreet).init();
    std::panic::set_hook(Box::new(|panic| {
        counter!("paizhuo_panics_total").increment(1);
        let at = panic.location().map(ToString::to_string);
        tracing::error!(at, cause = panic.payload_as_str(), "a task panicked; the others go on");
    }));
    Ok(())
}

/// Starts collecting metrics, and gives the route that shows them. Until then, recording one does nothing.
pub fn start_metrics() -> anyhow::Result<Router> {
    let recorder = PrometheusBuilder::new().set_buckets(&BUCKETS)?.install_recorder()?;
    describe_gauge!("paizhuo_open", "Rooms in memory, WebSockets and other connections");
    describe_gauge!("paizhuo_database_failing", "1 while play is paused because the database can't be written");
    describe_counter!("paizhuo_entries_total", "Moves and other changes committed to the logs of rooms");
    describe_counter!("paizhuo_hands_total", "Hands finished");
    describe_counter!("paizhuo_reviews_total", "Reviews that the coach has made");
    describe_counter!("paizhuo_requests_total", "HTTP requests answered");
    describe_counter!("paizhuo_limited_total", "Refusals because of a limit");
    describe_counter!("paizhuo_dropped_sockets_total", "Sockets closed for flooding or for not reading");
    describe_counter!("paizhuo_rooms_lost_total", "Rooms that another server took while they had sockets here");
    describe_counter!("paizhuo_panics_total", "Panics, each of which is a bug");
    describe_histogram!("paizhuo_commit_seconds", "The time to commit a group of writes");
    describe_histogram!("paizhuo_ai_seconds", "The time from a question to the AI's answer");
    // An alert needs the series to exist before anything has happened.
    gauge!("paizhuo_database_failing").set(0);
    gauge!("paizhuo_open", "kind" => "rooms").set(0);
    for name in ["entries", "hands", "reviews", "rooms_lost", "panics"] {
        counter!(format!("paizhuo_{name}_total")).absolute(0);
    }
    let kept = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP_EVERY).await;
            kept.run_upkeep();
        }
    });
    let page = async move || ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], recorder.render());
    Ok(Router::new().route("/metrics", get(page)))
}

pub fn count_dropped_socket(why: &'static str) {
    tracing::debug!(why, "dropping a socket");
    counter!("paizhuo_dropped_sockets_total", "why" => why).increment(1);
}
