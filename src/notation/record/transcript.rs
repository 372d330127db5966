//! The moves of a Reversi game: read, written and played.

use std::fmt;

use crate::notation::square::Name;
use crate::solver::Budget;
use crate::solver::reversi::{Color, Fault, Game, Turn};

/// The moves of a Reversi game, such as `f5d6c3` or `1. F5 d6 2. C3`, which may or may not be legal.
///
/// ```
/// use boardcheck::notation::Transcript;
/// use boardcheck::solver::Size;
/// use boardcheck::solver::reversi::{Board, Color, Game};
///
/// let transcript: Transcript = "1. F5 d6 2. A1".parse()?;
/// assert_eq!(transcript.to_string(), "f5d6a1");
///
/// let opening = Board::opening(Size::new(8, 8).unwrap()).unwrap();
/// let mut game = Game::new(opening, Color::Black);
/// assert_eq!(transcript.play(&mut game).unwrap_err().step, 2);
/// assert_eq!(game.move_count(), 2);
/// # Ok::<(), boardcheck::notation::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Transcript {
    moves: Vec<Option<Name>>,
    /// Who makes each move, as far as the record says. It may be shorter than `moves`.
    colors: Vec<Option<Color>>,
}

/// The first move of a [`Transcript`] that broke a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Step {step}: {fault}")]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its place among the moves as written, from 0.
    pub step: usize,
    /// The rule that it broke.
    pub fault: Fault,
}

impl Transcript {
    /// Each move's square, or `None` for a written pass.
    pub fn moves(&self) -> &[Option<Name>] {
        &self.moves
    }

    /// The moves as a [`Game`] takes them, each with its colour if the record names it.
    pub fn turns(&self) -> impl Iterator<Item = Turn> + Clone {
        self.since(0).map(|(name, color)| Turn { point: name.map(Name::reversi_point), color })
    }

    /// The moves from the one at `index` on, each with its colour if the record names it.
    pub(in crate::notation) fn since(
        &self,
        index: usize,
    ) -> impl Iterator<Item = (Option<Name>, Option<Color>)> + Clone {
        (index..self.moves.len()).map(|at| (self.moves[at], self.colors.get(at).copied().flatten()))
    }

    /// Plays the moves in `game`, which is left as it stood before any that is illegal.
    pub fn play(&self, game: &mut Game) -> Result<(), IllegalMove> {
        // An unlimited budget is never interrupted.
        let broken =
            game.replay(self.turns(), &mut Budget::unlimited(), |_| {}).unwrap_or_default();
        broken.map_or(Ok(()), |(step, fault)| Err(IllegalMove { step, fault }))
    }

    #[inline]
    pub(in crate::notation) fn push(&mut self, square: Option<Name>, color: Option<Color>) {
        if color.is_some() {
            self.colors.resize(self.moves.len(), None);
            self.colors.push(color);
        }
        self.moves.push(square);
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.moves.truncate(len);
        self.colors.truncate(len);
    }

    pub(super) fn first_color(&self) -> Option<Color> {
        *self.colors.first()?
    }
}

impl FromIterator<Option<Name>> for Transcript {
    fn from_iter<I: IntoIterator<Item = Option<Name>>>(moves: I) -> Self {
        Self { moves: moves.into_iter().collect(), colors: Vec::new() }
    }
}

/// Runs the moves together, with `--` for a pass.
impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|name| match name {
            Some(name) => write!(f, "{name}"),
            None => f.write_str("--"),
        })
    }
}
