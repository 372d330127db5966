//! How far a list of squares reaches, and whether it fills its board.

use crate::notation::square::Written;
use crate::solver::Size;

/// A tour has at least this many squares, unless the size that was given says otherwise.
pub(in crate::notation) const LEAST_SQUARES: usize = 8;

#[derive(Clone, Copy, Default)]
pub(in crate::notation) struct Span {
    count: usize,
    /// The lowest and the highest row and column. Those of names count from 0.
    low: [i64; 2],
    high: [i64; 2],
    ends: Option<[Written; 2]>,
}

impl Span {
    pub(in crate::notation) fn of(square: Written) -> Self {
        let place = match square {
            Written::At(point) => [point.row, point.col],
            Written::Named(name) => [i64::from(name.rank) - 1, name.file.into()],
            Written::Index(_) => [-1; 2],
        };
        Self { count: 1, low: place, high: place, ends: Some([square; 2]) }
    }

    /// The span of these squares and then the `later` ones.
    #[must_use]
    pub(in crate::notation) fn join(self, later: Self) -> Self {
        let (Some([first, _]), Some([_, last])) = (self.ends, later.ends) else {
            return if self.count == 0 { later } else { self };
        };
        Self {
            count: self.count + later.count,
            low: [0, 1].map(|axis| self.low[axis].min(later.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(later.high[axis])),
            ends: Some([first, last]),
        }
    }

    fn has_names(self) -> bool {
        matches!(self.ends, Some([Written::Named(_), _]))
    }

    /// Whether there is a step for each of so many `squares`, and perhaps one back to the first.
    fn has_steps_for(self, squares: usize) -> bool {
        let returns = self.ends.is_some_and(|[first, last]| first == last);
        self.count == squares || (self.count == squares + 1 && returns)
    }

    /// The rectangle that the squares span from the row and column numbered `first`, if they are as many
    /// as it has beside its `holes`.
    pub(in crate::notation) fn filled_board(self, first: u32, holes: usize) -> Option<Size> {
        let first = if self.has_names() { 0 } else { i64::from(first) };
        let [rows, cols] = self.high.map(|high| u32::try_from(high.saturating_add(1 - first)));
        let size = Size::new(rows.ok()?, cols.ok()?)?;
        let squares = size.area().checked_sub(holes).filter(|&squares| squares >= LEAST_SQUARES)?;
        (self.has_steps_for(squares) && self.low.iter().all(|&low| low >= first)).then_some(size)
    }

    /// The board that pairs fill if they count from 1, and only then.
    pub(in crate::notation) fn board_from_one(self, holes: usize) -> Option<Size> {
        self.filled_board(1, holes).filter(|_| !self.has_names() && self.low == [1, 1])
    }

    /// Whether it is a whole tour, right or wrong, of a board of `size` or of its own.
    pub(in crate::notation) fn is_whole(self, size: Option<Size>, holes: usize) -> bool {
        self.fills(size, holes)
            || self.filled_board(0, holes).or(self.board_from_one(holes)).is_some()
    }

    pub(in crate::notation) fn fills(self, size: Option<Size>, holes: usize) -> bool {
        size.is_some_and(|size| self.has_steps_for(size.area().saturating_sub(holes)))
    }

    /// Whether it has steps for over half the squares of a board of `size` or, failing that, of the
    /// one that it spans.
    pub(super) fn is_over_half(self, size: Option<Size>) -> bool {
        let [rows, cols] = [0, 1].map(|axis| self.high[axis].abs_diff(self.low[axis]) as usize + 1);
        let area = size.map_or(rows.saturating_mul(cols), Size::area);
        self.count >= LEAST_SQUARES && 2 * self.count > area
    }

    /// Whether `square` is on a board of `size` or, failing that, between the corner and the furthest.
    pub(super) fn covers(self, square: Written, size: Option<Size>) -> bool {
        let last =
            size.map_or([0; 2], |size| [size.rows(), size.cols()].map(|side| i64::from(side) - 1));
        let place = Self::of(square).low;
        (0..2).all(|axis| (0..=self.high[axis].max(last[axis])).contains(&place[axis]))
    }

    /// Whether the n squares are two or more, and lie on an n × n board.
    pub(super) fn holds_rooks(self) -> bool {
        self.count > 1 && self.high.iter().all(|&high| high < self.count as i64)
    }
}
