//! Choosing moves on boards of up to 8 × 8.
//!
//! The referee's [`Board`](crate::solver::reversi::Board) explains moves on any rectangle. A search needs only
//! speed, so it works on bitboards, and the tests hold the two to each other.
//!
//! | Files | Job |
//! | --- | --- |
//! | `bitboard`, `rules` | Positions, and the moves between them. |
//! | `proof` | Margins and best lines, from a series of yes-or-no questions. |
//! | `exact`, `last_moves` | The search that answers one such question. |
//! | `ordering`, `parity`, `table`, `stability` | What lets that search skip most of the tree. |
//! | `ranking`, `lookahead` | A good move, where the end is too far to see. |
//! | `evaluation`, `patterns` | What a position is worth, without a search. |
//! | `judge` | Proofs and estimates for a review. |
//!
//! The searches are compiled once for each level of vector instructions, and `dispatch!` picks the
//! processor's at run time. The argument `simd` carries that choice. A function that takes it must
//! be `#[simd]` or always inlined, or it is compiled without those instructions. The answers are the
//! same at every level.
//!
//! The searches are recursive, and at most 128 calls deep: a move and a pass for each square.

mod bitboard;
pub mod evaluation;
mod exact;
mod judge;
mod last_moves;
mod lookahead;
mod ordering;
mod parity;
pub mod patterns;
mod proof;
mod ranking;
pub mod rules;
mod stability;
mod table;

pub use bitboard::{Bitboard, count, squares};
pub(crate) use bitboard::{CORNERS, number_of, square_at};
pub(crate) use judge::{Choice, Judge};
pub(crate) use lookahead::LookAhead;
pub use proof::{Prover, Ties};
pub(crate) use ranking::{Candidate, Reach, Wanted};
