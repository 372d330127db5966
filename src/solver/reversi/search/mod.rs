//! Choosing moves on boards of up to 8 × 8.
//!
//! The referee's [`Board`](super::Board) explains moves on any rectangle. A search needs only
//! speed, so it works on bitboards, and the tests hold the two to each other.
//!
//! | Files | Job |
//! | --- | --- |
//! | `bitboard`, `flips` | The rules. |
//! | `proof` | Margins and best lines, from a series of yes-or-no questions. |
//! | `exact`, `last_moves` | The search that answers one such question. |
//! | `ordering`, `parity`, `table`, `stability` | What lets that search skip most of the tree. |
//! | `level`, `lookahead`, `evaluation` | A good move, where the end is too far to see. |
//!
//! The searches are recursive, and at most 128 calls deep: a move and a pass for each square.

mod bitboard;
mod evaluation;
mod exact;
mod flips;
mod last_moves;
mod level;
mod lookahead;
mod ordering;
mod parity;
mod proof;
mod stability;
mod table;

pub(super) use bitboard::{CORNERS, Position, count, square_at, squares};
pub use level::Level;
pub(super) use proof::{Prover, Ties};
