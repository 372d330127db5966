//! A connection's socket: small queues in the kernel, and an end for clients that do not read.

use std::io::{self, IoSlice};
use std::net::Shutdown;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::ReadHalf;
use tokio::time::{Instant, Sleep, sleep};

use crate::api::{Place, Waitlist};

/// How many connections may wait for their client to read. Each holds full queues in the kernel.
pub(super) const MOST_BLOCKED: usize = 256;

pub(super) fn configure(stream: &TcpStream) {
    let _ = stream.set_nodelay(true);
    // The kernel would take megabytes of each reply, outside the memory budget.
    #[cfg(target_os = "linux")]
    let _ = SockRef::from(stream).set_tcp_notsent_lowat(32 << 10);
}

/// Ends when the client has closed its side. hyper does not see that while it holds unread input.
pub(super) async fn hang_up(stream: &TcpStream) {
    // This interest is woken by a close and, unlike `READABLE`, not by data.
    #[cfg(target_os = "linux")]
    if stream.ready(Interest::PRIORITY).await.is_ok_and(|it| it.is_read_closed()) {
        return;
    }
    let _ = stream;
    std::future::pending().await
}

/// A socket whose writes fail once a reply has waited too long for its reader, or too many others are blocked.
pub(super) struct Socket<'a> {
    reader: ReadHalf<'a>,
    /// Written through a shared reference, since [`hang_up`] watches it meanwhile.
    stream: &'a TcpStream,
    write_timeout: Duration,
    /// How much longer the writes of this reply may wait, in all. The next request renews it.
    patience: Duration,
    /// Set while a write has to wait.
    deadline: Option<Pin<Box<Sleep>>>,
    writers: Waitlist,
    /// Held from a write that has to wait until the next progress.
    blocked: Option<Place>,
}

impl<'a> Socket<'a> {
    pub(super) fn new(
        reader: ReadHalf<'a>,
        stream: &'a TcpStream,
        write_timeout: Duration,
        writers: Waitlist,
    ) -> Self {
        Self {
            reader,
            stream,
            write_timeout,
            patience: write_timeout,
            deadline: None,
            writers,
            blocked: None,
        }
    }

    /// Ready when the client has been waited for long enough.
    fn poll_give_up(&mut self, cx: &mut Context<'_>) -> Poll<io::Error> {
        let deadline = self.deadline.get_or_insert_with(|| Box::pin(sleep(self.patience)));
        let blocked = self.blocked.get_or_insert_with(|| self.writers.join());
        if deadline.as_mut().poll(cx).is_pending() {
            ready!(Pin::new(blocked).poll(cx));
        }
        self.blocked = None;
        let _ = self.stream.set_zero_linger(); // Or the kernel would keep what is unsent.
        Poll::Ready(io::ErrorKind::TimedOut.into())
    }
}

impl AsyncRead for Socket<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.reader).poll_read(cx, buffer))?;
        // hyper reads at most once while it writes a reply, so this cannot be used to stall for ever.
        (self.patience, self.deadline) = (self.write_timeout, None);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        while self.stream.poll_write_ready(cx)?.is_ready() {
            // `sendmsg` is quicker than the `writev` that tokio would call.
            let send = || SockRef::from(self.stream).send_vectored(slices);
            match self.stream.try_io(Interest::WRITABLE, send) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                written => {
                    self.blocked = None;
                    if let Some(sleep) = self.deadline.take() {
                        self.patience = sleep.deadline().saturating_duration_since(Instant::now());
                    }
                    return Poll::Ready(written);
                }
            }
        }
        self.poll_give_up(cx).map(Err)
    }

    /// Without this, hyper would copy a reply and free its charge before it is sent.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(SockRef::from(self.stream).shutdown(Shutdown::Write))
    }
}
