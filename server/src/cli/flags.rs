//! The flags that several commands share, and how values are read.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};

use clap::Args;

#[derive(Args)]
pub struct Listen {
    /// The address to serve on; 0.0.0.0:8080 lets other devices in
    #[arg(long, env = "PAIZHUO_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = address)]
    pub listen: SocketAddr,
}

#[derive(Args)]
pub struct Database {
    /// Where games are kept: sqlite://FILE, or postgres://USER:PASSWORD@HOST/DATABASE
    #[arg(
        long = "database",
        env = "PAIZHUO_DATABASE",
        value_name = "URL",
        default_value = "sqlite://paizhuo.db",
        hide_env_values = true
    )]
    pub url: String,
}

/// Reads `host:port`, or a port alone as one on loopback.
pub fn address(typed: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = typed.trim().parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let found = typed.trim().to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "give an address and a port, such as 127.0.0.1:8080 or 0.0.0.0:8080".to_owned())
}
