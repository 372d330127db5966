//! Rank and file labels, which count along a board's edge.

/// Which way labels run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::notation) enum Order {
    Rising,
    Falling,
}

/// Which way `numbers` run, if they count up from 0 or 1, or down to it.
pub(in crate::notation) fn counting(
    numbers: impl DoubleEndedIterator<Item = i32> + Clone,
) -> Option<Order> {
    fn rises(mut numbers: impl Iterator<Item = i32>) -> bool {
        let Some(first @ (0 | 1)) = numbers.next() else { return false };
        numbers.zip(first + 1..).all(|(number, expected)| number == expected)
    }
    if rises(numbers.clone()) {
        return Some(Order::Rising);
    }
    rises(numbers.rev()).then_some(Order::Falling)
}

/// The column that a letter labels, from 0 for `a`.
pub(in crate::notation) fn file(letter: u8) -> Option<u8> {
    letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a')
}
