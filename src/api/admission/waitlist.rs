//! A bound on how many clients are waited for.
//!
//! Refusing the newest would let a crowd that stalls keep everyone else out, so the one that has
//! waited longest gives way instead.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};

use tokio::sync::oneshot;

type Places = BTreeMap<u64, oneshot::Sender<()>>;

#[derive(Clone)]
pub(crate) struct Waitlist {
    places: Arc<Mutex<Places>>,
    capacity: usize,
}

/// A place on a [`Waitlist`], until it is dropped. As a future, it ends when it is given to another.
pub(crate) struct Place {
    list: Waitlist,
    key: u64,
    evicted: oneshot::Receiver<()>,
}

impl Waitlist {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { places: Arc::default(), capacity }
    }

    pub(crate) fn join(&self) -> Place {
        let (sender, evicted) = oneshot::channel();
        let mut places = self.lock();
        let key = places.last_key_value().map_or(0, |(key, _)| key + 1);
        places.insert(key, sender);
        if places.len() > self.capacity {
            places.pop_first();
        }
        Place { list: self.clone(), key, evicted }
    }

    fn lock(&self) -> MutexGuard<'_, Places> {
        self.places.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Future for Place {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        Pin::new(&mut self.evicted).poll(cx).map(drop)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.evicted.close();
        let mut places = self.list.lock();
        // After an eviction the key may have become another's.
        if places.get(&self.key).is_some_and(oneshot::Sender::is_closed) {
            places.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn the_one_that_has_waited_longest_gives_way() {
        let list = Waitlist::new(3);
        let [first, second, third] = [(); 3].map(|()| list.join());
        drop(second);
        let places = [first, third, list.join(), list.join()];
        assert_eq!(
            places.map(|mut it| (&mut it).now_or_never().is_some()),
            [true, false, false, false]
        );
    }
}
