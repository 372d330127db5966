//! One connection, which no client can hold for ever.
//!
//! hyper's timer closes it when it is silent, idle or slow with its headers, and the API times the
//! body. This module adds the deadline for reading a reply, and an end that the client can see.

use std::cell::RefCell;
use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Sleep, sleep, timeout};

use super::app::App;

/// The most that hyper buffers for a connection, and so the longest that headers can be.
const BUFFER: usize = 16 << 10;
/// How long a client that is being drained may be silent.
const DRAIN_SILENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) struct Deadlines {
    /// For the headers of the next request.
    pub(super) idle: Duration,
    /// For reading a reply, or sending the rest of a refused body.
    pub(super) transfer: Duration,
}

pub(super) async fn serve(
    mut stream: TcpStream,
    app: App,
    deadlines: Deadlines,
    mut closing: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    {
        let socket =
            TimedWrites { stream: &mut stream, allowed: deadlines.transfer, deadline: None };
        let app = RefCell::new(app);
        let service = service_fn(move |request| app.borrow_mut().handle(request));
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(deadlines.idle)
                .max_buf_size(BUFFER)
                .serve_connection(TokioIo::new(socket), service)
        );
        tokio::select! {
            biased;
            outcome = connection.as_mut() => if let Err(error) = outcome {
                tracing::debug!(%error, "a connection ended early");
                if !error.is_parse() {
                    return;
                }
            },
            _ = closing.changed() => {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
                return;
            }
        }
    }
    let _ = timeout(deadlines.transfer, drain(&mut stream)).await;
}

/// Discards what the client still sends. Closing on unread data would reset the connection, and a
/// client that is still uploading would see a broken pipe in place of its refusal.
async fn drain(stream: &mut TcpStream) {
    let mut scratch = vec![0; BUFFER];
    while let Ok(Ok(1..)) = timeout(DRAIN_SILENCE, stream.read(&mut scratch)).await {}
}

/// A socket whose writes fail once a reply has taken too long.
struct TimedWrites<'a> {
    stream: &'a mut TcpStream,
    allowed: Duration,
    /// Set when a write first has to wait, and cleared by the next request.
    deadline: Option<Pin<Box<Sleep>>>,
}

impl TimedWrites<'_> {
    fn timed(
        &mut self,
        cx: &mut Context<'_>,
        write: Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        if write.is_ready() {
            return write;
        }
        ready!(
            self.deadline.get_or_insert_with(|| Box::pin(sleep(self.allowed))).as_mut().poll(cx)
        );
        let _ = self.stream.set_zero_linger(); // Or the kernel would keep what is unsent.
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

impl AsyncRead for TimedWrites<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut *self.stream).poll_read(cx, buffer))?;
        // hyper reads at most once while it writes a reply, so this cannot be used to stall for ever.
        self.deadline = None;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for TimedWrites<'_> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let write = Pin::new(&mut *self.stream).poll_write(cx, bytes);
        self.timed(cx, write)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let write = Pin::new(&mut *self.stream).poll_write_vectored(cx, slices);
        self.timed(cx, write)
    }

    /// Without this, hyper would copy a reply and free its charge before it is sent.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_shutdown(cx)
    }
}
