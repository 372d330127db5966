//! Accepting connections, up to a cap, until it is time to stop.
//!
//! `axum::serve` has no header timeout, no cap on connections and no deadline for shutdown.

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use hyper::body::Incoming;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::connection::Connections;
use super::layers::App;
use super::settings::Settings;
use super::socket::MOST_BLOCKED;
use crate::api::Waitlist;

/// How many connections the kernel may hold for us.
const BACKLOG: u32 = 1024;
/// Linux doubles this. Left to itself, it would keep megabytes for a client whom we do not read from.
/// The price is that an upload gets at most 256 KiB for each round trip.
const RECEIVE_BUFFER: u32 = 128 << 10;
/// The pause after a failed accept. Most are for want of file descriptors, which takes time to pass.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// The address of `host`; for a name with several, the first in IPv4.
pub(super) fn resolve(host: &str, port: u16) -> io::Result<SocketAddr> {
    let addresses = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
    Ok(addresses.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::AddrNotAvailable)?)
}

pub(super) fn bind(host: &str, port: u16) -> io::Result<(TcpListener, SocketAddr)> {
    let address = resolve(host, port)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    if address.is_ipv6() {
        SockRef::from(&socket).set_only_v6(false)?; // So `::` takes IPv4 too, on every system.
    }
    socket.set_reuseaddr(cfg!(unix))?; // On Windows it would let two servers share the port.
    socket.set_recv_buffer_size(RECEIVE_BUFFER)?; // Each connection inherits it.
    socket.bind(address)?;
    let address = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, address))
}

/// Serves until `stop` is ready, and then until the requests in flight or their time are over.
pub(super) async fn serve(
    listener: TcpListener,
    app: impl App<Incoming>,
    settings: &Settings,
    stop: impl Future<Output = ()>,
) {
    raise_file_limit(settings.max_connections);
    let closing = watch::Sender::new(());
    let connections = Connections {
        app,
        idle_timeout: settings.idle_timeout,
        transfer_timeout: settings.body_timeout,
        blocked_writers: Waitlist::new(MOST_BLOCKED),
        closing: closing.subscribe(),
    };
    tokio::select! {
        () = accept(&listener, connections.clone(), settings.max_connections) => {}
        () = stop => {}
    }
    for stream in close(listener) {
        tokio::spawn(connections.clone().serve(stream));
    }
    drop(connections);
    closing.send_replace(());
    if timeout(settings.shutdown_timeout, closing.closed()).await.is_err() {
        tracing::warn!(connections = closing.receiver_count(), "the time to finish requests is up");
    }
}

async fn accept(listener: &TcpListener, connections: Connections<impl App<Incoming>>, most: usize) {
    let slots = Arc::new(Semaphore::new(most));
    while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
        match listener.accept().await {
            Ok((stream, _)) => {
                let connections = connections.clone();
                tokio::spawn(async move {
                    connections.serve(stream).await;
                    drop(slot);
                });
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

/// Stops listening. Gives the connections that the kernel had already taken, which closing would
/// reset: to their clients, and to a balancer, they are established.
fn close(listener: TcpListener) -> Vec<TcpStream> {
    let Ok(listener) = listener.into_std() else { return Vec::new() };
    let waiting = Vec::from_iter(listener.incoming().map_while(Result::ok).take(BACKLOG as usize));
    drop(listener);
    let adopt = |stream: std::net::TcpStream| {
        stream.set_nonblocking(true).and_then(|()| TcpStream::from_std(stream)).ok()
    };
    waiting.into_iter().filter_map(adopt).collect()
}

fn raise_file_limit(connections: usize) {
    let wanted = connections as u64 + 64;
    if cfg!(unix)
        && let Ok(files) = rlimit::increase_nofile_limit(wanted)
        && files < wanted
    {
        tracing::warn!(files, "the limit on open files allows fewer than --max-connections");
    }
}
