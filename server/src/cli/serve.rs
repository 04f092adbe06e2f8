//! `paizhuo serve`.

use std::{
    io::{self, IsTerminal, Write},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
};

use anyhow::{Context, anyhow};
use clap::{Args, builder::BoolishValueParser};
use paizhuo_shengji::CardList;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use crate::{
    app::App,
    limits::Limits,
    origin::{Origins, parse_public_url},
    puzzle::{Calendar, Puzzles},
    room::Shuffler,
    store::Store,
};

#[derive(Args)]
pub struct Listen {
    /// The address to serve on; 0.0.0.0:8080 lets other devices in
    #[arg(long, env = "PAIZHUO_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = address)]
    pub listen: SocketAddr,
}

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    address: Listen,
    /// Where games are kept
    #[arg(
        long,
        env = "PAIZHUO_DATABASE",
        value_name = "URL",
        default_value = "sqlite://paizhuo.db",
        hide_env_values = true
    )]
    database: String,
    /// The address that invitations use, such as https://cards.example.org
    #[arg(long, env = "PAIZHUO_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Where midnight brings the next daily puzzles, such as Asia/Shanghai
    #[arg(long, env = "PAIZHUO_TIMEZONE", value_name = "ZONE", default_value = "UTC", value_parser = Calendar::parse)]
    timezone: Calendar,
    /// Believe the X-Forwarded-For and X-Forwarded-Proto headers of a proxy in front
    #[arg(long, env = "PAIZHUO_TRUST_PROXY", value_parser = BoolishValueParser::new())]
    trust_proxy: bool,
    /// Switch off the limits on how often a client may ask
    #[arg(long, env = "PAIZHUO_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
    /// For tests: deal these cards, in this order, in every hand
    #[arg(long, hide = true, value_parser = fixed_deck)]
    fixed_deck: Option<Shuffler>,
}

fn fixed_deck(typed: &str) -> Result<Shuffler, String> {
    Shuffler::fixed(&typed.parse::<CardList>().map_err(|error| error.to_string())?.0)
}

/// Reads `host:port`, or a port alone as one on loopback.
fn address(typed: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = typed.trim().parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let found = typed.trim().to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "give an address and a port, such as 127.0.0.1:8080 or 0.0.0.0:8080".to_owned())
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let filter = EnvFilter::try_from_env("PAIZHUO_LOG").unwrap_or_else(|_| EnvFilter::new("warn,paizhuo=info"));
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .init();
    tokio::runtime::Runtime::new().context("can't start threads")?.block_on(serve(options))
}

async fn serve(options: Options) -> anyhow::Result<()> {
    let public_url = parse_public_url(options.public_url.as_deref().unwrap_or_default()).map_err(|why| anyhow!(why))?;
    let listener = bind(options.address.listen).await?;
    let store = Store::open(&options.database).await?;
    let puzzles = Puzzles::open(store.clone(), options.timezone).await.context("can't use the database")?;
    let origins = Origins::new(listener.local_addr()?, public_url, options.trust_proxy);
    let stop = stop_signal()?;
    // Nobody may be reading, and that is no reason not to serve.
    let _ = io::stdout().write_all(origins.greeting().as_bytes());
    if options.fixed_deck.is_some() {
        tracing::warn!("--fixed-deck is for tests: every hand is dealt the same");
    }
    let (limits, shuffler) = (Limits::new(!options.no_rate_limits), options.fixed_deck.unwrap_or_default());
    App::new(store, puzzles, origins, limits, shuffler).serve(listener, stop).await;
    Ok(())
}

async fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            anyhow!("{address} is already in use: stop the program that has it, or choose another port with --listen")
        }
        _ => anyhow!("can't listen on {address}: {error}; choose another address with --listen"),
    })
}

/// Resolves on Ctrl-C or SIGTERM.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()> + use<>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Resolves on Ctrl-C.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()> + use<>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
