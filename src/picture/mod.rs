//! Boards as pictures: an SVG to hand on, or text for a terminal.
//!
//! Each puzzle has a builder, [`Reversi`], [`Knight`] or [`Rooks`], that takes what the
//! [`solver`](crate::solver) found and draws it in a [`Format`]. Builders judge nothing: they draw
//! what they are given, and leave out what does not fit the board.
//!
//! ```
//! use boardcheck::picture::{Format, Knight};
//! use boardcheck::solver::{Size, Square, knight};
//!
//! let board = knight::Board::new(Size::new(3, 4).unwrap());
//! let picture = Knight::new(&board).path([Square::new(0, 0), Square::new(1, 2)]);
//! assert!(picture.draw(Format::Svg).unwrap().starts_with("<svg"));
//! assert_eq!(
//!     picture.draw(Format::Text).unwrap().lines().collect::<Vec<_>>(),
//!     ["3  0 . . .", "2  . . 1 .", "1  . . . .", "   a b c d"]
//! );
//! ```

mod arrow;
mod disc;
mod format;
mod frame;
mod knight;
mod reversi;
mod review;
mod rooks;
mod svg;
mod text;

pub use format::{Format, TooLarge};
pub use knight::Knight;
pub use reversi::Reversi;
pub use rooks::Rooks;
