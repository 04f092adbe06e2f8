//! `paizhuo serve`.

use std::{
    io::{self, Write},
    net::SocketAddr,
    num::NonZeroUsize,
    time::Duration,
};

use anyhow::{Context, anyhow};
use clap::{Args, builder::BoolishValueParser};
use paizhuo_shengji::CardList;
use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    flags::{Database, Listen, address},
    signal::stop_signal,
};
use crate::{
    app::App,
    coach::Coach,
    duplicate::AiTables,
    janitor::Retention,
    lifecycle,
    limits::{Limits, SizeLimit},
    origin::{Origins, parse_public_url},
    passphrase::Passphrase,
    puzzle::{Calendar, Puzzles},
    room::{RoomServices, Rooms, Shuffler},
    socket::tuning,
    store::{Durability, Store},
    telemetry::{self, LogFormat},
    totals::Overall,
};

/// How long a server whose connections have closed waits for an AI that is still thinking.
const AI_SHUTDOWN_TIME: Duration = Duration::from_millis(300);

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    address: Listen,
    #[command(flatten)]
    database: Database,
    /// The address that invitations use, such as https://cards.example.org
    #[arg(long, env = "PAIZHUO_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Where midnight brings the next daily puzzles, such as Asia/Shanghai [default: the database's, or for a new one this machine's]
    #[arg(long, env = "PAIZHUO_TIMEZONE", value_name = "ZONE", value_parser = Calendar::parse)]
    timezone: Option<Calendar>,
    /// Words that are needed to create a room; a room's link needs none
    #[arg(long, env = "PAIZHUO_PASSPHRASE", value_name = "WORDS", hide_env_values = true, value_parser = Passphrase::parse)]
    passphrase: Option<Passphrase>,
    /// Believe the X-Forwarded-For and X-Forwarded-Proto headers of a proxy in front
    #[arg(long, env = "PAIZHUO_TRUST_PROXY", value_parser = BoolishValueParser::new())]
    trust_proxy: bool,
    /// Switch off the limits on what one address, one player or lockstep rooms may use
    #[arg(long, env = "PAIZHUO_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
    /// The most rooms in memory
    #[arg(long, env = "PAIZHUO_MAX_ROOMS", value_name = "N", default_value = "5000")]
    max_rooms: NonZeroUsize,
    /// The most WebSockets
    #[arg(long, env = "PAIZHUO_MAX_SOCKETS", value_name = "N", default_value = "25000")]
    max_sockets: NonZeroUsize,
    /// Delete rooms, guests, and practice and custom puzzles that are unused for this many days of running; 0 keeps them
    #[arg(long, env = "PAIZHUO_KEEP_DAYS", value_name = "DAYS", default_value_t = 730)]
    keep_days: u32,
    /// Delete the longest idle lockstep rooms once they hold this many moves; 0 keeps them
    #[arg(long, env = "PAIZHUO_KEEP_LOCKSTEP_MOVES", value_name = "N", default_value_t = 4_000_000)]
    keep_lockstep_moves: u64,
    /// The most that visitors can make the database grow to; 0 is no limit
    #[arg(long, env = "PAIZHUO_MAX_DATABASE_MIB", value_name = "MIB", default_value_t = 4096)]
    max_database_mib: u32,
    /// With SQLite, don't wait for the disk: a power cut may then lose the last moves, but a crash still can't
    #[arg(long, env = "PAIZHUO_NO_SYNC", value_parser = BoolishValueParser::new())]
    no_sync: bool,
    /// Serve Prometheus metrics at /metrics on this address, such as 127.0.0.1:9090
    #[arg(long, env = "PAIZHUO_METRICS_LISTEN", value_name = "ADDRESS", value_parser = address)]
    metrics_listen: Option<SocketAddr>,
    /// How the log on standard error is written
    #[arg(long, env = "PAIZHUO_LOG_FORMAT", value_name = "FORMAT", default_value = "text", ignore_case = true)]
    log_format: LogFormat,
    /// For tests: deal these cards, in this order, in every hand
    #[arg(long, hide = true, value_parser = fixed_deck)]
    fixed_deck: Option<Shuffler>,
    /// For tests: make a room panic when this is said in its chat
    #[arg(long, hide = true)]
    panic_on: Option<String>,
}

fn fixed_deck(typed: &str) -> Result<Shuffler, String> {
    Shuffler::fixed(&typed.parse::<CardList>().map_err(|error| error.to_string())?.0)
}

pub fn run(options: Options) -> anyhow::Result<()> {
    telemetry::start_log(options.log_format)?;
    let runtime = tokio::runtime::Runtime::new().context("can't start threads")?;
    let served = runtime.block_on(serve(options));
    runtime.shutdown_timeout(AI_SHUTDOWN_TIME);
    served
}

async fn serve(options: Options) -> anyhow::Result<()> {
    let public_url = parse_public_url(options.public_url.as_deref().unwrap_or_default()).map_err(|why| anyhow!(why))?;
    let stop = stop_signal()?;
    let listener = bind(options.address.listen, "--listen")?;
    if let Some(address) = options.metrics_listen {
        serve_metrics(address)?;
    }
    let durability = if options.no_sync { Durability::Crash } else { Durability::PowerCut };
    let store = Store::open(&options.database.url, durability).await?;
    let puzzles =
        Puzzles::open(store.clone(), options.timezone, options.keep_days).await.context("can't use the database")?;
    let origins = Origins::new(listener.local_addr()?, public_url, options.trust_proxy);
    // The server must start even if its standard output is closed.
    let _ = io::stdout().write_all(origins.greeting().as_bytes());
    tracing::info!(version = env!("CARGO_PKG_VERSION"), address = %listener.local_addr()?, "serving");
    if options.fixed_deck.is_some() {
        tracing::warn!("--fixed-deck is for tests: every hand is dealt the same");
    }
    let size_limit = SizeLimit::new(options.max_database_mib);
    let limits = Limits::new(!options.no_rate_limits, options.trust_proxy, options.max_sockets.get(), size_limit);
    let services =
        RoomServices::new(options.fixed_deck.unwrap_or_default(), limits.on, options.max_rooms.get(), options.panic_on);
    let tasks = TaskTracker::new();
    let stopping = CancellationToken::new();
    let rooms = Rooms::new(store.clone(), services, tasks.clone(), stopping.clone());
    let passphrase = options.passphrase.unwrap_or_default();
    let retention = Retention { days: options.keep_days, lockstep_moves: options.keep_lockstep_moves };
    let ai_tables = AiTables::new(store.clone());
    let app = App {
        store,
        rooms,
        puzzles,
        overall: Overall::new(),
        coach: Coach::default(),
        ai_tables,
        origins,
        limits,
        passphrase,
        tasks,
        stopping,
    };
    lifecycle::serve(app, listener, retention, stop).await;
    Ok(())
}

fn serve_metrics(address: SocketAddr) -> anyhow::Result<()> {
    let listener = bind(address, "--metrics-listen")?;
    tracing::info!(url = %format_args!("http://{}/metrics", listener.local_addr()?), "serving metrics");
    tokio::spawn(axum::serve(listener, telemetry::start_metrics()?).into_future());
    Ok(())
}

fn bind(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    tuning::listen(address).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            anyhow!("{address} is already in use: stop the program that has it, or choose another port with {flag}")
        }
        _ => anyhow!("can't listen on {address}: {error}; choose another address with {flag}"),
    })
}
