//! How a rectangle of cells is laid out as text, be it a tour's table or a Reversi diagram.

pub(super) mod labels;
pub(super) mod lists;
pub(super) mod words;
