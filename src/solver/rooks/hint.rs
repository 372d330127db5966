//! What to show a player: how far each rook can slide, and a slide that wastes no move.

use super::plan::{Slide, order_by, spread_cols, spread_rows};
use super::position::{Position, shared_lines};
use crate::solver::Square;

/// How many squares a rook can slide each way before it meets another rook or the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reach {
    /// Towards row 0.
    pub up: u32,
    /// Away from row 0.
    pub down: u32,
    /// Towards column 0.
    pub left: u32,
    /// Away from column 0.
    pub right: u32,
}

impl Position {
    /// Each rook's reach, in the order of the rooks and in linear time.
    ///
    /// ```
    /// use boardcheck::solver::Square;
    /// use boardcheck::solver::rooks::{Position, Reach};
    ///
    /// let rooks = vec![Square::new(0, 0), Square::new(2, 0), Square::new(2, 1)];
    /// let reach = Position::new(rooks).unwrap().reach();
    /// assert_eq!(reach[0], Reach { up: 0, down: 1, left: 0, right: 2 });
    /// ```
    pub fn reach(&self) -> Vec<Reach> {
        let vertical = gaps(&self.rooks, Square::transposed);
        let horizontal = gaps(&self.rooks, |at| at);
        let reach = |((up, down), (left, right))| Reach { up, down, left, right };
        vertical.into_iter().zip(horizontal).map(reach).collect()
    }

    /// The index of each rook that shares its row or its column with another.
    pub fn sharing(&self) -> Vec<usize> {
        let [rows, cols] = shared_lines(&self.rooks);
        let shares =
            |at: Square| rows.binary_search(&at.row).or(cols.binary_search(&at.col)).is_ok();
        (0..self.rooks.len()).filter(|&rook| shares(self.rooks[rook])).collect()
    }

    /// A slide that lowers [`Self::min_moves`] by its whole length, unless the board is peaceful.
    ///
    /// ```
    /// use boardcheck::solver::Square;
    /// use boardcheck::solver::rooks::Position;
    ///
    /// let position = Position::new(vec![Square::new(0, 0), Square::new(0, 1)]).unwrap();
    /// assert_eq!(position.next_slide().unwrap().to, Square::new(1, 1));
    /// ```
    pub fn next_slide(&self) -> Option<Slide> {
        spread_rows(&self.rooks).next().or_else(|| spread_cols(&self.rooks).next())
    }
}

/// The free squares to the left and to the right of each rook, once `orient` has turned the board.
///
/// It sweeps from left to right, and remembers the last rook that it met in each row.
fn gaps(rooks: &[Square], orient: impl Fn(Square) -> Square) -> Vec<(u32, u32)> {
    let last_col = rooks.len() as u32 - 1;
    let mut gaps = vec![(0, 0); rooks.len()];
    let mut last_in_row: Vec<Option<u32>> = vec![None; rooks.len()];
    for rook in order_by(rooks, |at| orient(at).col) {
        let Square { row, col } = orient(rooks[rook as usize]);
        let mut left = col;
        if let Some(neighbour) = last_in_row[row as usize].replace(rook) {
            left -= orient(rooks[neighbour as usize]).col + 1;
            gaps[neighbour as usize].1 = left;
        }
        gaps[rook as usize] = (left, last_col - col);
    }
    gaps
}
