//! How a cell or a colour is spelt: with the usual marks, or by a legend.
//!
//! ```text
//! black = B X * ● ⚫      white = W O ○ ◯ ⚪      empty = . - · • 🟩   in any case
//! ```
//!
//! A cell that stands alone may also be `black`, `white`, nothing or null.

use std::borrow::Cow;
use std::fmt;

use super::cell::Cell;
use super::error::{ErrorKind, ParseError, quote};
use super::text::{clean, is_any, split_digits, whole_number};
use crate::solver::reversi::Color;

const LONGEST_MARK: usize = 32;
const MOST_EMPTY_MARKS: usize = 16;

/// What a square holds.
pub(super) type Disc = Option<Color>;

#[inline]
pub(super) fn usual_disc(mark: char) -> Option<Disc> {
    match mark {
        '.' | '-' | '·' | '•' | '🟩' => Some(None),
        'B' | 'b' | 'X' | 'x' | '*' | '●' | '⚫' => Some(Some(Color::Black)),
        'W' | 'w' | 'O' | 'o' | '○' | '◯' | '⚪' => Some(Some(Color::White)),
        _ => None,
    }
}

/// A cell or a colour that is given alone, as in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark<'a> {
    /// Nothing.
    Null,
    /// A number, which only a [`Legend`] gives a meaning.
    Number(i64),
    /// One letter or symbol. It means what [`Self::Text`] would, and is quicker to read.
    Letter(char),
    /// A letter, a symbol or a word.
    Text(&'a str),
}

impl<'a> Mark<'a> {
    /// The one spelling that `1`, `"1"` and `"1.0"` share, as do `null`, `""` and `" "`.
    fn canonical(self) -> Cow<'a, str> {
        match self {
            Self::Null => "".into(),
            Self::Number(digit @ 0..=9) => "0123456789"[digit as usize..][..1].into(),
            Self::Number(number) => number.to_string().into(),
            Self::Letter(letter) => {
                Mark::Text(letter.encode_utf8(&mut [0; 4])).canonical().into_owned().into()
            }
            Self::Text(text) if text.len() == 1 => text.trim_ascii().into(),
            Self::Text(text) => {
                let text = clean(text);
                let text = text.trim_ascii();
                // Leading zeros would make it a run of cells.
                let is_run =
                    text.trim_start_matches('-').starts_with('0') && split_digits(text).0.len() > 1;
                whole_number(text)
                    .filter(|_| !is_run)
                    .map_or_else(|| text.into(), |it| it.to_string())
                    .into()
            }
        }
    }
}

/// A program's own marks, which are then a board's only cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Legend {
    /// Black's, white's, and then those of empty squares.
    marks: Vec<String>,
    /// The cell that stands for each.
    cells: Vec<Cell>,
}

impl Legend {
    /// A legend of different marks. With no `empty` ones, an empty square is 0.
    pub fn new(black: Mark<'_>, white: Mark<'_>, empty: &[Mark<'_>]) -> Result<Self, ParseError> {
        let refuse = |why: String| Err(ErrorKind::BadLegend(why).into());
        let given =
            [&[black, white][..], if empty.is_empty() { &[Mark::Number(0)] } else { empty }]
                .concat();
        let marks = Vec::from_iter(
            given.iter().take(MOST_EMPTY_MARKS + 3).map(|mark| mark.canonical().into_owned()),
        );
        if marks.iter().any(|mark| mark.len() > LONGEST_MARK) || empty.len() > MOST_EMPTY_MARKS {
            return refuse(format!(
                "A legend may have {MOST_EMPTY_MARKS} marks for empty, and a mark {LONGEST_MARK} bytes."
            ));
        }
        if marks[..2].iter().any(String::is_empty) {
            return refuse(r#"The legend's "B" and "W" must be more than spaces."#.into());
        }
        if let Some(mark) = (0..2).find(|&index| marks[index + 1..].contains(&marks[index])) {
            let default = if empty.is_empty() && marks[mark] == "0" {
                r#" "empty" is 0 unless sent."#
            } else {
                ""
            };
            return refuse(format!(
                "The legend gives {} two meanings.{default}",
                shown(&marks[mark])
            ));
        }
        // A word gets a character from Unicode's private use area.
        let cell = |(mark, private): (&String, char)| match whole_number(mark) {
            Some(number) => Cell::of_number(number),
            None if mark.is_empty() => Cell::SPACE,
            None => Cell::of_mark(mark.parse().unwrap_or(private)),
        };
        Ok(Self { cells: marks.iter().zip('\u{e000}'..).map(cell).collect(), marks })
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, &str)> {
        self.cells.iter().copied().zip(self.marks.iter().map(String::as_str))
    }

    fn cell(&self, mark: Mark<'_>) -> Option<Cell> {
        let is_short = !matches!(mark, Mark::Text(text) if text.len() > 2 * LONGEST_MARK);
        let written = is_short.then(|| mark.canonical())?;
        self.cells().find(|&(_, mark)| mark == written).map(|(cell, _)| cell)
    }

    fn split<'a>(&self, word: &'a str) -> Option<(Cell, &'a str)> {
        // With no mark to mistake them for, a point and zeros belong to the digit before them.
        let has_point =
            word.trim_start_matches('-').get(1..2) == Some(".") && word.len() <= LONGEST_MARK;
        if has_point && whole_number(word).is_some() && self.cell(Mark::Text(".")).is_none() {
            return Some((self.cell(Mark::Text(word))?, &word[word.len()..]));
        }
        let marks = self.cells().filter(|(_, mark)| !mark.is_empty());
        marks
            .filter_map(|(cell, mark)| Some((cell, word.strip_prefix(mark)?)))
            .min_by_key(|(_, rest)| rest.len())
    }
}

fn shown(mark: &str) -> String {
    if whole_number(mark).is_some() && mark.len() <= LONGEST_MARK {
        mark.into()
    } else {
        quote(mark)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = Vec::from_iter(self.marks.iter().take(5).map(|mark| shown(mark)));
        write!(
            f,
            "{} for black, {} for white, {} for empty",
            marks[0],
            marks[1],
            marks[2..].join(" or ")
        )
    }
}

/// The marks of a legend if there is one, and otherwise the usual ones.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Discs<'a>(pub(super) Option<&'a Legend>);

impl Discs<'_> {
    /// The mark that `word` begins with, and the rest.
    #[inline]
    pub(super) fn split(self, word: &str) -> Option<(Cell, &str)> {
        if let Some(legend) = self.0 {
            return legend.split(word);
        }
        let mut chars = word.chars();
        let mark = chars.next().filter(|&mark| usual_disc(mark).is_some())?;
        Some((Cell::of_mark(mark), chars.as_str()))
    }

    /// The cell that all of `mark` spells.
    pub(super) fn cell(self, mark: Mark<'_>) -> Option<Cell> {
        if let Some(legend) = self.0 {
            return legend.cell(mark);
        }
        match &*mark.canonical() {
            "" => Some(Cell::SPACE),
            word if is_any(word, &["black"]) => Some(Cell::of_mark('B')),
            word if is_any(word, &["white"]) => Some(Cell::of_mark('W')),
            word => self.split(word).filter(|(_, rest)| rest.is_empty()).map(|(cell, _)| cell),
        }
    }

    /// What `cell` stands for, if it is one of these marks. An empty box always is.
    #[inline]
    pub(super) fn disc(self, cell: Cell) -> Option<Disc> {
        match self.0 {
            _ if cell == Cell::SPACE => Some(None),
            None => usual_disc(cell.mark()?),
            Some(legend) => {
                let index = legend.cells.iter().position(|&mark| mark == cell)?;
                Some([Color::Black, Color::White].get(index).copied())
            }
        }
    }

    /// Reads a colour by the legend, or else as usual.
    pub(super) fn color(self, mark: Mark<'_>) -> Option<Color> {
        [self, Discs(None)].into_iter().find_map(|discs| discs.disc(discs.cell(mark)?))?
    }

    /// Whether a mark is a number.
    pub(super) fn has_numbers(self) -> bool {
        self.0.is_some_and(|legend| legend.cells.iter().any(|cell| cell.number().is_some()))
    }

    /// Whether a space is an empty square.
    pub(super) fn has_space(self) -> bool {
        self.0.is_some_and(|legend| legend.marks.contains(&String::new()))
    }

    pub(super) fn not_a_cell(self, mark: Mark<'_>) -> ErrorKind {
        let found = match mark {
            Mark::Null => "null".into(),
            Mark::Number(number) => number.to_string(),
            Mark::Letter(letter) => shown(&letter.to_string()),
            Mark::Text(text) => shown(text),
        };
        match self.0 {
            Some(legend) => ErrorKind::NotInLegend { found, legend: legend.to_string().into() },
            None if whole_number(&found).is_some() => ErrorKind::NumberAsMark(found),
            None => ErrorKind::UnknownMark(found),
        }
    }
}

/// Reads a colour, which is spelt like a cell, as `black` or `white`, or by the `legend`.
pub fn parse_color(mark: Mark<'_>, legend: Option<&Legend>) -> Result<Color, ParseError> {
    Discs(legend).color(mark).ok_or_else(|| match Discs(legend).not_a_cell(mark) {
        ErrorKind::UnknownMark(found) => {
            ErrorKind::Unexpected { found, expected: r#"a colour: "B" or "black", "W" or "white""# }
                .into()
        }
        kind => kind.into(),
    })
}
