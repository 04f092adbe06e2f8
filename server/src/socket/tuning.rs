//! The settings of every socket. The `relay` example includes this file, so that it is measured with the same.

use std::{io, net::SocketAddr};

use tokio::net::{TcpListener, TcpSocket, TcpStream};

/// The most bytes in a WebSocket message or an HTTP body.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;
/// The library's default would keep 128 KiB for each socket. A longer message is read in pieces.
pub const READ_BUFFER: usize = 1024;
/// Left alone, the system would hold megabytes for a client that has stopped reading.
const SEND_BUFFER: u32 = 128 * 1024;
/// After a restart, everyone reconnects at once.
const BACKLOG: u32 = 4096;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    #[cfg(unix)]
    socket.set_reuseaddr(true)?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Without this, an update that follows an ack waits 40 ms for the peer's delayed ACK.
pub fn send_at_once(stream: &mut TcpStream) {
    // It fails only on a connection that has broken already.
    let _ = stream.set_nodelay(true);
}
