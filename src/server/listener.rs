//! Accepting connections, up to a cap, until it is time to stop.

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::app::App;
use super::connection::{self, Deadlines};
use super::settings::Settings;
use super::shutdown::Shutdown;

/// How many connections the kernel may hold for us.
const BACKLOG: u32 = 4096;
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
    socket.set_reuseaddr(cfg!(unix))?; // On Windows it would let two servers share the port.
    socket.bind(address)?;
    let address = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, address))
}

/// Serves until `shutdown` is due, and then until the requests in flight or their time are over.
pub(super) async fn serve(
    listener: TcpListener,
    app: App,
    settings: &Settings,
    shutdown: Shutdown,
) {
    let wanted_files = settings.max_connections as u64 + 64;
    if cfg!(unix)
        && let Ok(files) = rlimit::increase_nofile_limit(wanted_files)
        && files < wanted_files
    {
        tracing::warn!(files, "the limit on open files allows fewer than --max-connections");
    }
    let deadlines = Deadlines { idle: settings.idle_timeout, transfer: settings.body_timeout };
    let slots = Arc::new(Semaphore::new(settings.max_connections));
    let closing = watch::Sender::new(());
    let told_to_close = closing.subscribe();
    let accepting = async move {
        while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
            match listener.accept().await {
                Ok((stream, _)) => {
                    let serving =
                        connection::serve(stream, app.clone(), deadlines, told_to_close.clone());
                    tokio::spawn(async move {
                        serving.await;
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
    };
    tokio::select! {
        () = accepting => {}
        () = shutdown.due(settings.shutdown_delay) => {}
    }
    closing.send_replace(());
    if timeout(settings.shutdown_timeout, closing.closed()).await.is_err() {
        tracing::warn!(connections = closing.receiver_count(), "the time to finish requests is up");
    }
}
