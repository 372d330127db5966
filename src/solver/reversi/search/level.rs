//! The five levels of play, and how each chooses a move that it cannot prove.
//!
//! A level is a depth and an amount of noise. Each legal move gets a random bonus of up to that
//! noise, and the look-ahead goes one move deeper at a time until it reaches the depth or its steps
//! run out. The move with the best value and bonus together is played.

use super::bitboard::{Position, count};
use super::evaluation::DISC;
use super::lookahead::{INFINITY, LookAhead};
use crate::solver::seed::Random;
use crate::solver::{Budget, Interrupted};

/// The most steps that choosing a move may take.
const STEPS: u64 = 9_000_000;

/// How well to play, from 1 to 5. Each level beats the one below, and only 5 is ever exact.
///
/// ```
/// use boardcheck::solver::reversi::Level;
///
/// assert_eq!(Level::new(5), Some(Level::STRONGEST));
/// assert_eq!(Level::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1, which loses to a beginner.
    pub const WEAKEST: Self = Self(1);
    /// Level 5, the default.
    pub const STRONGEST: Self = Self(5);

    /// The level of that number, or `None` unless it is from 1 to 5.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=5) { Some(Self(number)) } else { None }
    }

    /// The level's number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// How many moves ahead the level looks, and by how many discs it may misjudge a move.
    const fn depth_and_noise(self) -> (u32, i32) {
        match self.0 {
            1 => (1, 1000),
            2 => (1, 16),
            3 => (2, 6),
            4 => (4, 2),
            _ => (64, 0),
        }
    }

    /// Chooses among the legal `moves`, the earlier on a tie. Also returns the positions visited.
    pub(crate) fn choose(
        self,
        position: Position,
        moves: &[u32],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(Option<u32>, u64), Interrupted> {
        let (depth, noise) = self.depth_and_noise();
        let with_bonus = |&square| (square, random.below((noise * DISC) as usize) as i32);
        let mut ranking = Vec::from_iter(moves.iter().map(with_bonus));
        let mut look_ahead = LookAhead::new(position);
        if ranking.len() > 1 {
            let mut depths = 0..depth.min(count(position.empty) as u32);
            // Running out of these steps is how the deepest level ends: the ranking so far stands.
            let _ = budget.share(STEPS, |budget| {
                depths.try_for_each(|depth| {
                    rank(&mut look_ahead, position, &mut ranking, depth, budget)
                })
            })?;
        }
        Ok((ranking.first().map(|&(square, _)| square), look_ahead.nodes()))
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::STRONGEST
    }
}

/// Looks `depth` moves beyond each move of `ranking`, and brings each new best to the front.
fn rank(
    look_ahead: &mut LookAhead,
    position: Position,
    ranking: &mut [(u32, i32)],
    depth: u32,
    budget: &mut Budget,
) -> Result<(), Interrupted> {
    let mut best = -INFINITY;
    for index in 0..ranking.len() {
        let (square, bonus) = ranking[index];
        let child = position.play(square);
        let value = bonus - look_ahead.search(child, depth, -INFINITY..bonus - best, budget)?;
        if value > best {
            best = value;
            ranking[..=index].rotate_right(1);
        }
    }
    Ok(())
}
