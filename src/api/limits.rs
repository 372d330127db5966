//! How large a puzzle may be. A Reversi board's limit is its notation's, 26 × 26.

/// Squares of a board, rooks, or moves.
pub(super) const ITEMS: usize = 2_000_000;
/// Rooks, when a plan is asked for.
pub(super) const PLANNED_ROOKS: usize = 100_000;
/// Squares of a board that is solved by search: with holes, or a path of two or more.
pub(super) const SEARCHED_SQUARES: usize = 10_000;
/// Requests in a batch.
pub(super) const BATCH_ITEMS: usize = 100_000;
/// Characters of an `id`.
pub(super) const ID_LENGTH: usize = 128;
/// The largest whole number that every JSON library holds exactly.
pub(super) const WHOLE_NUMBER: i64 = (1 << 53) - 1;
