//! The kinds of picture, and how large a board each can show.

use std::fmt;

use thiserror::Error;

use crate::solver::Size;

/// What a picture is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// An SVG document that stands alone: it has a title and a background, and needs no script,
    /// style sheet or other file.
    Svg,
    /// Lines of ASCII, for a font of fixed width.
    Text,
}

impl Format {
    /// The most rows or columns that a picture can have.
    pub const fn max_side(self) -> usize {
        match self {
            Self::Svg => 100,
            // One letter labels a column.
            Self::Text => 26,
        }
    }

    /// Whether a board of `rows` × `cols` can be drawn. Ask before the work of solving it.
    ///
    /// ```
    /// use boardcheck::picture::Format;
    ///
    /// assert!(Format::Svg.check(27, 8).is_ok());
    /// assert!(Format::Text.check(27, 8).is_err());
    /// ```
    pub const fn check(self, rows: usize, cols: usize) -> Result<(), TooLarge> {
        if rows > self.max_side() || cols > self.max_side() {
            return Err(TooLarge { format: self, rows, cols });
        }
        Ok(())
    }

    pub(super) const fn check_size(self, size: Size) -> Result<(), TooLarge> {
        self.check(size.rows() as usize, size.cols() as usize)
    }
}

/// A board has more rows or columns than [`Format::max_side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub struct TooLarge {
    /// The format that was asked for.
    pub format: Format,
    /// The board's rows.
    pub rows: usize,
    /// The board's columns.
    pub cols: usize,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { format, rows, cols } = *self;
        let kind = match format {
            Format::Svg => "An SVG",
            Format::Text => "A text",
        };
        let instead = if Format::Svg.check(rows, cols).is_ok() { "an SVG" } else { "no picture" };
        write!(
            f,
            "{kind} picture has a limit of {} squares a side, and this board is {rows} × {cols}; \
             ask for {instead}.",
            format.max_side()
        )
    }
}
