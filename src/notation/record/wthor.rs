//! WTHOR's `.wtb` files, in which the French Othello Federation keeps its archive.
//!
//! ```text
//! header = 16 bytes: the count of games as a u32 at 4, the year as a u16 at 10, the board's side at 12,
//!          and at 13 a 1 for solitaires
//! game   = 68 bytes: tournament, black and white as u16, black's score, its theoretical score, 60 moves
//! move   = 10 × rank + file, or after the last 0, or 92 as Edax writes
//! ```
//!
//! Numbers are little-endian. Tournaments and players are numbers into other files.

use super::game::GameRecord;
use super::result::RecordedResult;
use super::transcript::Transcript;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::square::Name;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const SQUARES: u8 = 64;

/// A `.wtb` file of 8 × 8 games.
#[derive(Clone, Copy, Debug)]
pub struct Wthor<'a> {
    announced: usize,
    year: u16,
    games: &'a [[u8; GAME_BYTES]],
    len: usize,
    /// What it holds, if that is not games on 8 × 8.
    unsupported: Option<&'static str>,
}

impl<'a> Wthor<'a> {
    /// The games of `file`, or `None` if it does not begin with such a file's header.
    pub fn new(file: &'a [u8]) -> Option<Self> {
        let (header, games) = file.split_first_chunk::<HEADER_BYTES>()?;
        // It begins with the century in which it was made. The two bytes at 8 count players, not games.
        let &[0 | 19..=21, _, _, _, a, b, c, 0, 0, 0, low, high, side @ (0 | 8 | 10), kind, ..] =
            header
        else {
            return None;
        };
        let announced = u32::from_le_bytes([a, b, c, 0]) as usize;
        Some(Self {
            announced,
            year: u16::from_le_bytes([low, high]),
            games: games.as_chunks().0,
            len: file.len(),
            unsupported: match (side, kind) {
                (10, _) => Some("10 × 10 games"),
                (_, 1) => Some("solitaires"),
                _ => None,
            },
        })
    }

    /// How many games are whole, and one more if the file's length disagrees with its header. A file
    /// of another kind has one, which says so.
    pub fn count(&self) -> usize {
        if self.unsupported.is_some() {
            return 1;
        }
        self.games.len() + usize::from(self.len != self.expected_len())
    }

    fn expected_len(&self) -> usize {
        HEADER_BYTES + self.announced * GAME_BYTES
    }

    /// The game at `index`, with its recorded score as its result.
    pub fn game(&self, index: usize) -> Result<GameRecord, ParseError> {
        if let Some(content) = self.unsupported {
            return Err(ErrorKind::WthorKind(content).into());
        }
        let wrong_length = ErrorKind::WthorLength {
            found: self.len,
            games: self.announced,
            expected: self.expected_len(),
        };
        let [_, _, _, _, _, _, black, _, moves @ ..] = self.games.get(index).ok_or(wrong_length)?;
        let played =
            moves.iter().rposition(|byte| !matches!(byte, 0 | 92)).map_or(0, |last| last + 1);
        let square = |&byte: &u8| match (byte / 10, byte % 10) {
            (rank @ 1..=8, file @ 1..=8) => {
                Ok(Some(Name { rank: rank.into(), file: u32::from(file) - 1 }))
            }
            _ => Err(ErrorKind::Unexpected {
                found: format!("the move {byte}"),
                expected: "10 × rank + file, from 11 to 88",
            }),
        };
        let transcript = moves[..played].iter().map(square).collect::<Result<Transcript, _>>()?;
        let result =
            RecordedResult::of_score((*black).into(), SQUARES.saturating_sub(*black).into());
        Ok(GameRecord { result: Some(result), transcript, ..GameRecord::default() })
    }

    /// The numbers of the game at `index`, by name.
    pub fn tags(&self, index: usize) -> impl Iterator<Item = (&'static str, u16)> + use<> {
        let numbers = self.games.get(index).filter(|_| self.unsupported.is_none()).map(|game| {
            let number = |at: usize| u16::from_le_bytes([game[at], game[at + 1]]);
            [
                ("Year", self.year),
                ("Tournament", number(0)),
                ("Black", number(2)),
                ("White", number(4)),
                ("TheoreticalScore", game[7].into()),
            ]
        });
        numbers.into_iter().flatten()
    }
}
