//! How much a text may hold.

/// The most squares, rooks or moves in one text.
pub const MAX_ITEMS: usize = 2_000_000;
/// The most rows or columns of a Reversi board: one letter names a column.
pub const MAX_SIDE: usize = 26;
/// The largest whole number that every JSON library holds exactly.
pub const MAX_NUMBER: i64 = (1 << 53) - 1;
/// The most tables and lists in one text.
pub(super) const MAX_BLOCKS: usize = 10_000;
/// The most cells and squares that are kept while a text is read. It leaves room for labels, and
/// for the largest tour written twice.
pub(super) const MAX_KEPT: usize = 2 * MAX_ITEMS;
