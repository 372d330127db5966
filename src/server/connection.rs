//! One connection, which no client can hold for ever.
//!
//! hyper's timer closes it when it is silent, idle or slow with its headers, the API times the body,
//! and the [`Socket`] the reply. This module adds the rest: a hang-up, shutdown, and a lingering close.

use std::cell::RefCell;
use std::pin::pin;
use std::time::Duration;

use axum::http::header::{CONNECTION, HOST};
use axum::http::{Request, StatusCode, Version};
use axum::response::IntoResponse;
use futures_util::future::{Either, ok};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::layers::App;
use super::socket::{self, Socket};
use crate::api::Waitlist;

/// The most that hyper buffers for a connection, and so the longest that headers can be.
const BUFFER: usize = 16 << 10;
/// How long a client may be silent during a lingering close.
const LINGER_SILENCE: Duration = Duration::from_secs(2);
/// After the client has shut its side, the time for requests that have already arrived.
const HANG_UP_GRACE: Duration = Duration::from_millis(200);
/// At shutdown, the time for a request that is already on its way. Its reply ends the connection.
const SHUTDOWN_GRACE: Duration = Duration::from_millis(500);

/// What all connections share.
#[derive(Clone)]
pub(super) struct Connections<A> {
    pub(super) app: A,
    /// For the headers of the next request.
    pub(super) idle_timeout: Duration,
    /// For reading a reply, or sending the rest of a refused body.
    pub(super) transfer_timeout: Duration,
    pub(super) blocked_writers: Waitlist,
    /// Changes when the server has stopped accepting. It waits until all of these are dropped.
    pub(super) closing: watch::Receiver<()>,
}

impl<A: App<Incoming>> Connections<A> {
    pub(super) async fn serve(mut self, mut stream: TcpStream) {
        socket::configure(&stream);
        {
            let (reader, writer) = stream.split();
            let socket =
                Socket::new(reader, writer.as_ref(), self.transfer_timeout, self.blocked_writers);
            // The app is always ready, so it need not be cloned for each request, as hyper-util's
            // adapter would do.
            let app = RefCell::new(self.app);
            let service = service_fn(move |request| {
                if names_one_host(&request) {
                    Either::Left(app.borrow_mut().call(request))
                } else {
                    Either::Right(ok(
                        (StatusCode::BAD_REQUEST, [(CONNECTION, "close")]).into_response()
                    ))
                }
            });
            let mut connection = pin!(
                http1::Builder::new()
                    .timer(TokioTimer::new())
                    .header_read_timeout(self.idle_timeout)
                    .max_buf_size(BUFFER)
                    .serve_connection(TokioIo::new(socket), service)
            );
            let abandoned = async {
                socket::hang_up(writer.as_ref()).await;
                sleep(HANG_UP_GRACE).await;
            };
            let closing = async {
                let _ = self.closing.changed().await;
                sleep(SHUTDOWN_GRACE).await;
            };
            tokio::select! {
                biased;
                outcome = connection.as_mut() => if let Err(error) = outcome {
                    tracing::debug!(%error, "a connection ended early");
                    if !error.is_parse() {
                        return;
                    }
                },
                // Dropping the connection drops its request, which stops the work.
                () = abandoned => return,
                () = closing => {
                    connection.as_mut().graceful_shutdown();
                    let _ = connection.await;
                    return;
                }
            }
        }
        let _ = timeout(self.transfer_timeout, linger(&mut stream)).await;
    }
}

/// HTTP/1.1 demands exactly one `Host` (RFC 9112, section 3.2), which hyper does not check.
fn names_one_host(request: &Request<Incoming>) -> bool {
    match request.headers().get_all(HOST).iter().count() {
        0 => request.version() < Version::HTTP_11,
        hosts => hosts == 1,
    }
}

/// Discards what the client still sends. Closing on unread data would reset the connection, and a
/// client that is still uploading would see a broken pipe in place of its refusal.
async fn linger(stream: &mut TcpStream) {
    let mut scratch = vec![0; BUFFER];
    while let Ok(Ok(1..)) = timeout(LINGER_SILENCE, stream.read(&mut scratch)).await {}
}
