//! The moves of a Reversi game, for callers in Rust: read, written and played.

use std::fmt;
use std::str::FromStr;

use super::error::{LIMIT, ParseError, invalid};
use super::game;
use super::moves::Turn;
use super::square::{Name, Written};
use crate::solver::reversi::{Fault, Game};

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

    /// Plays the moves in `game`, which is left as it stood before any that is illegal.
    pub fn play(&self, game: &mut Game) -> Result<(), IllegalMove> {
        self.moves.iter().enumerate().try_for_each(|(step, name)| {
            let played = match name {
                Some(name) => game.play(name.reversi_point()).map(drop),
                None => game.pass(),
            };
            played.map_err(|fault| IllegalMove { step, fault })
        })
    }

    /// The transcript of `turns`, which must all be names or passes.
    pub(super) fn of(turns: &[Turn]) -> Result<Self, ParseError> {
        let name = |turn: &Turn| match turn {
            Turn::Place(Written::Named(name)) => Ok(Some(*name)),
            Turn::Place(_) => Err(invalid!("Found numbers; expected squares such as \"f5\".")),
            Turn::Pass => Ok(None),
        };
        turns.iter().map(name).collect()
    }
}

impl FromIterator<Option<Name>> for Transcript {
    fn from_iter<I: IntoIterator<Item = Option<Name>>>(moves: I) -> Self {
        Self { moves: moves.into_iter().collect() }
    }
}

impl FromStr for Transcript {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let record = game::moves(text, LIMIT)?;
        if record.start.is_some() || record.has_other_fen {
            return Err(invalid!("Found a position before the moves; read it as a whole game."));
        }
        Self::of(&record.turns)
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
