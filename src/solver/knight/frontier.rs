//! An exact search for a knight's path along a narrow strip, in time linear in its length.
//!
//! The possible moves are swept from one end of the strip to the other, and each is taken or left.
//! Only the few squares with moves on both sides of the sweep, the *frontier*, still matter: how many
//! moves each has, and which of them end the same fragment. Choices that leave the same frontier are
//! merged, so the number to follow does not grow with the strip.
//!
//! The moves taken never close a cycle, and each square leaves the frontier with two of them, except
//! for the start and one other. That makes them a single path through every square.

use super::board::is_leap;
use crate::solver::{Budget, Interrupted, Square};

/// Squares that a move joins are fewer than this far apart in the order of the sweep.
const WIDTH: usize = 8;
/// The steps for following one frontier across one move.
const FRONTIER_STEPS: u64 = 30;

/// A path from `start` through all the other `squares`, to one that `may_end` accepts.
///
/// `squares` are two or more, in their order along the strip, with no move that spans [`WIDTH`] of
/// them. The path leaves out `start`.
pub(super) fn find_path(
    squares: &[Square],
    start: Square,
    may_end: impl Fn(Square) -> bool,
    budget: &mut Budget,
) -> Result<Option<Vec<Square>>, Interrupted> {
    budget.spend((WIDTH * squares.len()) as u64)?;
    let pairs =
        (0..squares.len()).flat_map(|b| (b.saturating_sub(WIDTH - 1)..b).map(move |a| [a, b]));
    let moves = Vec::from_iter(pairs.filter(|&[a, b]| is_leap(squares[a], squares[b])));
    let mut last_move = vec![None; squares.len()];
    for (index, pair) in moves.iter().enumerate() {
        pair.iter().for_each(|&vertex| last_move[vertex] = Some(index));
    }
    if last_move.contains(&None) {
        return Ok(None);
    }
    let role = |vertex: usize| match squares[vertex] {
        square if square == start => Role::Start,
        square if may_end(square) => Role::MayEnd,
        _ => Role::Between,
    };

    let mut layers: Vec<Vec<Choice>> = Vec::with_capacity(moves.len());
    for (index, &pair) in moves.iter().enumerate() {
        let before = layers.last().map_or(&[Choice::NONE][..], Vec::as_slice);
        budget.spend(FRONTIER_STEPS * before.len() as u64)?;
        let mut layer = branch(before, pair);
        for vertex in pair.into_iter().filter(|&vertex| last_move[vertex] == Some(index)) {
            let role = role(vertex);
            layer.retain_mut(|choice| choice.frontier.retire(vertex % WIDTH, role));
        }
        layer.sort_unstable();
        layer.dedup_by_key(|choice| choice.frontier);
        if layer.is_empty() {
            return Ok(None);
        }
        layers.push(layer);
    }
    Ok(Some(trace(squares, start, &moves, &layers)))
}

/// Each frontier of `before` with the move between `pair` left, and with it taken if it can be.
fn branch(before: &[Choice], pair: [usize; 2]) -> Vec<Choice> {
    let mut layer = Vec::with_capacity(2 * before.len());
    for (parent, &Choice { frontier, .. }) in (0..).zip(before) {
        layer.push(Choice { frontier, parent, is_taken: false });
        let joined = frontier.joined(pair.map(|vertex| (vertex % WIDTH) as u8));
        layer.extend(joined.map(|frontier| Choice { frontier, parent, is_taken: true }));
    }
    layer
}

/// Reads the moves taken back from the last layer, and then follows them from `start`.
fn trace(
    squares: &[Square],
    start: Square,
    moves: &[[usize; 2]],
    layers: &[Vec<Choice>],
) -> Vec<Square> {
    let mut links = vec![Vec::new(); squares.len()];
    let mut chosen = 0;
    for (&[a, b], layer) in moves.iter().zip(layers).rev() {
        if layer[chosen].is_taken {
            links[a].push(b);
            links[b].push(a);
        }
        chosen = layer[chosen].parent.into();
    }
    let (mut previous, mut at) = (None, squares.iter().position(|&square| square == start));
    let next_square = || {
        let onward = links[at?].iter().copied().find(|&to| Some(to) != previous);
        (previous, at) = (at, onward);
        Some(squares[at?])
    };
    std::iter::from_fn(next_square).collect()
}

/// What was done with one move, after which choice in the layer before, and the frontier it left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    frontier: Frontier,
    parent: u16,
    is_taken: bool,
}

impl Choice {
    /// The state before the first move.
    const NONE: Self = Self {
        frontier: Frontier { slots: [Slot::Alone; WIDTH], has_end: false },
        parent: 0,
        is_taken: false,
    };
}

/// Where on the path a square may lie.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Start,
    Between,
    MayEnd,
}

/// A square of the frontier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slot {
    /// It has no move yet.
    Alone,
    /// It has one, and so ends a fragment. The other end has this slot, unless it has retired.
    End(Option<u8>),
    /// It has both its moves.
    Full,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Frontier {
    /// By a square's place in the sweep, modulo [`WIDTH`].
    slots: [Slot; WIDTH],
    /// Whether the path's last square has retired.
    has_end: bool,
}

impl Frontier {
    /// This with a move between two slots, unless one of them is full or it would close a cycle.
    fn joined(mut self, [a, b]: [u8; 2]) -> Option<Self> {
        let mut far_end =
            |slot: u8| match std::mem::replace(&mut self.slots[usize::from(slot)], Slot::Full) {
                Slot::Alone => Some(Some(slot)),
                Slot::End(far_end) => Some(far_end),
                Slot::Full => None,
            };
        let (far_a, far_b) = (far_end(a)?, far_end(b)?);
        self.set_far_end(far_a, far_b);
        self.set_far_end(far_b, far_a);
        (far_a != Some(b)).then_some(self)
    }

    /// Frees the slot of a square whose moves are all decided. Says whether they suit its `role`.
    fn retire(&mut self, slot: usize, role: Role) -> bool {
        match std::mem::replace(&mut self.slots[slot], Slot::Alone) {
            Slot::Alone => false,
            Slot::Full => role != Role::Start,
            Slot::End(far_end) => {
                self.set_far_end(far_end, None);
                role == Role::Start
                    || role == Role::MayEnd && !std::mem::replace(&mut self.has_end, true)
            }
        }
    }

    fn set_far_end(&mut self, end: Option<u8>, far_end: Option<u8>) {
        if let Some(end) = end {
            self.slots[usize::from(end)] = Slot::End(far_end);
        }
    }
}
