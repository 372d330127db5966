//! Which block is the answer, and the excuse of every other.
//!
//! The answer is the last whole tour, of the size sent if there is one. Otherwise it is the block with
//! the most distinct steps, and the last among equals. Being right plays no part. A block with no
//! excuse makes the text a problem.

use std::ops::RangeInclusive;

use super::error::{ErrorKind, ParseError};

/// A table, a list or a lone square.
pub(super) struct Block<T> {
    /// The first and last line that hold its cells, squares or labels.
    pub(super) lines: RangeInclusive<u32>,
    pub(super) content: T,
}

impl<T> Block<T> {
    pub(super) fn first_line(&self) -> u32 {
        *self.lines.start()
    }

    /// This block with its content converted. An error is put on its first line.
    pub(super) fn try_map<U>(
        self,
        convert: impl FnOnce(T) -> Result<U, ErrorKind>,
    ) -> Result<Block<U>, ParseError> {
        let content = convert(self.content).map_err(|kind| kind.on(*self.lines.start()))?;
        Ok(Block { lines: self.lines, content })
    }
}

/// Whether a block is a whole tour. No other puzzle's answer can be told to be whole.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    Part,
    /// Whole, but not on a board of the size sent.
    OtherSize,
    Whole,
}

/// What a puzzle makes of a block. Each comparison must take time for `self` alone, since the answer
/// may be far longer.
pub(super) trait Answer {
    fn distinct_steps(&self) -> usize;

    /// Whether each of its steps is the answer's.
    fn begins(&self, answer: &Self) -> bool;

    fn says_the_same(&self, answer: &Self) -> bool;

    fn extent(&self) -> Extent {
        Extent::Part
    }

    /// Whether it is a lone square, and the answer's last.
    fn is_last_square(&self, _answer: &Self) -> bool {
        false
    }

    /// Whether it is a lone square, and the answer is a table.
    fn is_square_beside_table(&self, _answer: &Self) -> bool {
        false
    }

    /// Whether it is shorter than the answer, or mostly repeats itself.
    fn is_lesser(&self, _answer: &Self) -> bool {
        false
    }
}

/// Why a block that is not the answer may be skipped.
enum Excuse {
    Same,
    Beginning,
    LastSquare,
    AboveTable,
    Draft,
    OtherSize,
}

fn excuse<T: Answer>(block: &T, is_above: bool, answer: &T) -> Option<Excuse> {
    use Extent::{OtherSize, Part, Whole};
    Some(match (is_above, block.extent(), answer.extent()) {
        _ if block.says_the_same(answer) => Excuse::Same,
        (true, ..) if block.begins(answer) => Excuse::Beginning,
        (false, ..) if block.is_last_square(answer) => Excuse::LastSquare,
        (true, ..) if block.is_square_beside_table(answer) => Excuse::AboveTable,
        (true, Part, Whole | OtherSize) if block.is_lesser(answer) => Excuse::Draft,
        (true, OtherSize, Whole) => Excuse::OtherSize,
        _ => return None,
    })
}

/// The index of the answer among `blocks`, which are in the text's order, unless there are none.
pub(super) fn choose<T: Answer>(blocks: &[Block<T>]) -> Result<Option<usize>, ParseError> {
    let rank = |block: &Block<T>| match block.content.extent() {
        Extent::Part => (Extent::Part, block.content.distinct_steps()),
        whole => (whole, 0),
    };
    let Some(chosen) = (0..blocks.len()).max_by_key(|&index| rank(&blocks[index])) else {
        return Ok(None);
    };
    let answer = &blocks[chosen];
    for (index, block) in blocks.iter().enumerate().filter(|&(index, _)| index != chosen) {
        if excuse(&block.content, index < chosen, &answer.content).is_none() {
            let kind = match block.content.extent() {
                Extent::Part => ErrorKind::Unexcused { answer: answer.first_line() },
                _ => ErrorKind::SecondTour { other: answer.first_line() },
            };
            return Err(kind.on(block.first_line()));
        }
    }
    Ok(Some(chosen))
}
