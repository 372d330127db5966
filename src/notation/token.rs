//! What a line is made of. A token keeps a value or a hash, never text.

use super::cell::Cell;
use super::square::{Name, Written};
use crate::solver::Point;
use crate::solver::reversi::Color;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Cell(Cell, Style),
    Item(Item),
    /// A hash of a word, without its case and its digits.
    Word(u32),
    /// A word of one letter, which may be a label.
    Letter(char),
    /// The name of a colour, and a disc's mark that is no cell.
    Side(Color),
    Disc(Color, char),
    Colon,
    Semicolon,
    Arrow,
    Symbol,
}

/// How a cell is written. The cells of one table are all written alike.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Style {
    /// A number, or a blank among numbers.
    #[default]
    Number,
    Mark,
    /// In a word of several marks.
    Packed,
    InBrackets,
}

/// What a list holds. It takes half the room of a [`Written`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Item {
    Name(Name),
    Pair([i32; 2], Spelling),
    Pass,
}

/// How a pair is written. The pairs of one list are all written alike.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    Plain,
    InBrackets,
    /// With a word for each number, such as `row` and `col`.
    Keyed,
}

impl Item {
    /// The pair that `tokens` are, if they are two numbers.
    pub(super) fn pair(tokens: &[Token], spelling: Spelling) -> Option<Self> {
        let [row, col] = tokens else { return None };
        Some(Self::Pair([row.number()?, col.number()?], spelling))
    }

    pub(super) fn written(self) -> Option<Written> {
        match self {
            Self::Name(name) => Some(Written::Named(name)),
            Self::Pair([row, col], _) => Some(Written::At(Point::new(row.into(), col.into()))),
            Self::Pass => None,
        }
    }

    fn spelling(self) -> Option<Spelling> {
        if let Self::Pair(_, spelling) = self { Some(spelling) } else { None }
    }
}

impl Token {
    /// `<-`, and any number that is not whole.
    pub(super) const BACK_ARROW: Self = Self::word("<-");
    pub(super) const DECIMAL: Self = Self::word("0.5");

    pub(super) const fn word(text: &str) -> Self {
        let mut hash = 0x811c_9dc5_u32;
        let mut bytes = text.as_bytes();
        while let [byte, rest @ ..] = bytes {
            if !byte.is_ascii_digit() {
                hash = (hash ^ byte.to_ascii_lowercase() as u32).wrapping_mul(0x0100_0193);
            }
            bytes = rest;
        }
        Self::Word(hash)
    }

    pub(super) fn is_any(self, words: &[&str]) -> bool {
        self.is_word() && words.iter().any(|word| self == Self::word(word))
    }

    pub(super) fn is_word(self) -> bool {
        matches!(self, Self::Word(_) | Self::Letter(_))
    }

    pub(super) fn is_punctuation(self) -> bool {
        matches!(self, Self::Colon | Self::Arrow | Self::Symbol)
    }

    pub(super) fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell, _) = self { Some(cell) } else { None }
    }

    /// The number or the letter that it is, if it may be a label.
    pub(super) fn label(self) -> Option<Cell> {
        let letter =
            if let Self::Letter(letter) = self { Some(Cell::of_mark(letter)) } else { None };
        letter.or(self.cell()).filter(|cell| cell.rank().is_some())
    }

    pub(super) fn number(self) -> Option<i32> {
        self.cell()?.number()
    }

    pub(super) fn item(self) -> Option<Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }

    pub(super) fn color(self) -> Option<Color> {
        if let Self::Side(color) | Self::Disc(color, _) = self { Some(color) } else { None }
    }
}

/// Whether two wordings are the same but for their squares, numbers and colours.
pub(super) fn are_alike(one: &[Token], other: &[Token]) -> bool {
    let is_alike = |pair: (&Token, &Token)| match pair {
        (Token::Item(one), Token::Item(other)) => one.spelling() == other.spelling(),
        (Token::Cell(..), Token::Cell(..)) => true,
        (one, other) => one == other || (one.color().is_some() && other.color().is_some()),
    };
    one.len() == other.len() && one.iter().zip(other).all(is_alike)
}

pub(super) fn has_any(tokens: &[Token], words: &[&str]) -> bool {
    tokens.iter().any(|token| token.is_any(words))
}

/// The tokens before the first item.
pub(super) fn lead(tokens: &[Token]) -> &[Token] {
    tokens.split(|token| token.item().is_some()).next().unwrap_or_default()
}

/// The colour that `tokens` name, unless they name both.
pub(super) fn only_color(tokens: &[Token]) -> Option<Color> {
    let mut colors = tokens.iter().filter_map(|token| token.color());
    colors.next().filter(|&first| colors.all(|color| color == first))
}
