//! `paizhuo health`, for an image that has no `curl`.

use std::{
    io::{BufRead, BufReader, Write},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use anyhow::{Context, ensure};

use super::flags::Listen;
use crate::origin::dialled;

const TIMEOUT: Duration = Duration::from_secs(4);

pub fn run(Listen { listen }: Listen) -> anyhow::Result<()> {
    let address = dialled(listen);
    let status = status_line(address).with_context(|| format!("no server answers at {address}"))?;
    ensure!(status.starts_with("HTTP/1.1 200"), "the server at {address} answers {:?}", status.trim());
    Ok(())
}

fn status_line(address: SocketAddr) -> std::io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes())?;
    let mut line = String::new();
    BufReader::new(stream).read_line(&mut line)?;
    Ok(line)
}
