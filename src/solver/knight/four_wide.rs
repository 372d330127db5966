//! Finishing a path on a board four squares wide, without holes.
//!
//! The two outer lines lead only to the two inner ones, and hold as many squares. A tour that took
//! outer and inner squares in turn would meet outer squares of just one colour. So it starts on an
//! outer square, covers one *half* (the outer squares of that colour and the inner squares of the
//! other), crosses by its only move between inner squares, and covers the other half.
//!
//! A search of the whole board does not know this, and loses itself among early crossings. But a half
//! has just two squares abreast, which is narrow enough for [`find_path`] to decide in linear time.

use super::board::shade;
use super::frontier::find_path;
use super::hamiltonian::NoPath;
use super::reason::Reason;
use crate::solver::{Budget, Size, Square};

/// Extends `prefix`, which starts on an outer square, through the `free` squares: at least one.
pub(super) fn finish_by_halves(
    size: Size,
    prefix: &[Square],
    free: &[Square],
    budget: &mut Budget,
) -> Result<Vec<Square>, NoPath> {
    let (Some(&start), Some(&head)) = (prefix.first(), prefix.last()) else {
        return Err(NoPath::Undecided);
    };
    let orient = |square: Square| if size.rows() == 4 { square } else { square.transposed() };
    let is_in_first_half = |square: &Square| half(orient(*square)) == half(orient(start));
    if !prefix.iter().take(size.area() / 2).all(is_in_first_half) {
        return Err(Reason::FourWide.into());
    }
    let (first_half, second_half): (Vec<_>, Vec<_>) =
        free.iter().copied().partition(is_in_first_half);
    let mut cover = |from: Square, squares: &[Square], barred_ends: &[Square]| {
        if squares.is_empty() {
            return Ok(barred_ends.is_empty().then(Vec::new));
        }
        let mut strip = [&[from], squares].concat();
        strip.sort_by_key(|&square| orient(square).col);
        find_path(&strip, from, |end| !barred_ends.contains(&end), budget)
    };

    // Only on the shortest boards is there a square from which the second half cannot be covered.
    let mut bad_crossings = Vec::new();
    while let Some(before) = cover(head, &first_half, &bad_crossings)? {
        let crossing = before.last().copied().unwrap_or(head);
        match cover(crossing, &second_half, &[])? {
            Some(after) => return Ok([prefix, &before, &after].concat()),
            None => bad_crossings.push(crossing),
        }
    }
    Err(Reason::Exhausted.into())
}

/// Which half of a board of four rows holds `square`: 0 or 1.
pub(super) fn half(square: Square) -> usize {
    shade(square) ^ usize::from(matches!(square.row, 1 | 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::knight::board::is_leap;
    use crate::solver::knight::{Board, Rules, check_path};

    /// Counts the tours that begin with `path`, going on only where the halves show a way.
    fn count_tours(size: Size, path: &mut Vec<Square>) -> usize {
        let free = Vec::from_iter(size.squares().filter(|square| !path.contains(square)));
        if free.is_empty() {
            return 1;
        }
        let Ok(tour) = finish_by_halves(size, path, &free, &mut Budget::unlimited()) else {
            return 0;
        };
        assert_eq!(check_path(&Board::new(size), tour, Rules::OPEN).fault, None);
        let head = path[path.len() - 1];
        let mut count = 0;
        for next in free.into_iter().filter(|&next| is_leap(head, next)) {
            path.push(next);
            count += count_tours(size, path);
            path.pop();
        }
        count
    }

    /// OEIS A079137. The solver seldom needs the halves on boards this small, so its tests would miss
    /// a wrong "impossible" from them.
    #[test]
    fn following_the_halves_finds_the_published_number_of_tours() {
        for (length, count) in [(3, 16), (5, 164), (6, 1488)] {
            let size = Size::new(4, length).unwrap();
            let starts = size.squares().filter(|start| matches!(start.row, 0 | 3));
            assert_eq!(
                starts.map(|start| count_tours(size, &mut vec![start])).sum::<usize>(),
                count
            );
        }
    }
}
