//! How large a request may be. The limits on squares, moves and a Reversi board are the notation's.

pub(crate) use crate::notation::{MAX_ITEMS, MAX_SIDE};

/// Rooks, when a plan or a hint is asked for.
pub(super) const PLANNED_ROOKS: usize = 100_000;
/// Squares of a board that is solved by search: with holes, or a path of two or more.
pub(super) const SEARCHED_SQUARES: usize = 10_000;
/// Requests in a batch, or items in a file.
pub(crate) const BATCH_ITEMS: usize = 100_000;
/// Bytes of one game of a file.
pub(super) const GAME_BYTES: usize = 1 << 20;
/// Characters of an `id` or a `seed`.
pub(super) const LABEL_LENGTH: usize = 128;
