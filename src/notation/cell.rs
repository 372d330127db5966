//! A table's cells as they were written, and the labels along its edges.

/// What stands for a square with no step in a table of step numbers.
pub const BLANK: i32 = -1;

/// A number or a mark. It takes four bytes, since a table may have millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cell(i32);

impl Cell {
    /// Marks are stored below this number.
    const LEAST_NUMBER: i32 = -(1 << 30);
    /// An empty box, or a word such as `None`.
    pub(super) const SPACE: Self = Self::of_mark(' ');

    /// Numbers too far from 0 for any board all become the same.
    pub(super) fn of_number(number: i64) -> Self {
        Self(number.clamp(Self::LEAST_NUMBER.into(), i32::MAX.into()) as i32)
    }

    pub(super) const fn of_mark(mark: char) -> Self {
        Self(i32::MIN + mark as i32)
    }

    pub(super) fn number(self) -> Option<i32> {
        (self.0 >= Self::LEAST_NUMBER).then_some(self.0)
    }

    pub(super) fn mark(self) -> Option<char> {
        char::from_u32(self.0.abs_diff(i32::MIN))
    }

    /// Whether it is `-`, or `--`, which is stored as a long dash.
    pub(super) fn is_dash(self) -> bool {
        matches!(self.mark(), Some('-' | '—'))
    }

    /// Its value as a label: a number's own, or a letter's place in the alphabet from 1.
    pub(super) fn rank(self) -> Option<i32> {
        let letter = self.mark().filter(char::is_ascii_alphabetic);
        self.number().or(letter.map(|letter| (letter as i32) % 32))
    }
}

/// Numbers that count by one from or down to 0 or 1, or letters that run through the alphabet.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    pub(super) count: usize,
    pub(super) is_falling: bool,
    pub(super) are_letters: bool,
}

impl Labels {
    /// `cells` as labels, if all of them count.
    pub(super) fn of(cells: impl Iterator<Item = Cell> + Clone) -> Option<Self> {
        Self::leading(cells.clone()).filter(|labels| cells.count() == labels.count)
    }

    /// The labels that `cells` begin with.
    pub(super) fn leading(mut cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let first = cells.next()?;
        let start = first.rank().filter(|&rank| rank >= 0)? as usize;
        let is_falling = start > 1;
        let is_next = |&(steps, cell): &(usize, Cell)| {
            let rank = if is_falling { start.checked_sub(steps) } else { Some(start + steps) };
            rank.is_some() && rank == cell.rank().map(|rank| rank as usize)
        };
        let count = 1 + (1..).zip(cells).take_while(is_next).count();
        (count >= start).then_some(Self {
            count,
            is_falling,
            are_letters: first.number().is_none(),
        })
    }
}
