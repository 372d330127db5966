//! What stands before a line's first square, between two, or after the last.

use crate::notation::block::Shape;
use crate::notation::lexer::{Kind, Token, resembles_name};

#[derive(Clone, Copy, Default)]
pub(super) struct Gap<'a> {
    pub(super) words: Shape,
    /// Its first word or number.
    pub(super) first: Option<&'a str>,
    /// How many numbers it has, and the last four of them.
    pub(super) numbers: usize,
    pub(super) latest: [i64; 4],
    /// How many numbers end it with nothing but spaces and commas between them.
    pub(super) run: usize,
    pub(super) has_symbol: bool,
    pub(super) has_arrow: bool,
    /// Whether it has an arrow with a head at its left end alone, as `<-` is.
    pub(super) points_back: bool,
    /// A word that may be a square's name with a mistake in it.
    pub(super) mistyped: Option<&'a str>,
}

impl<'a> Gap<'a> {
    pub(super) fn has_words(self) -> bool {
        self.words != Shape::WORDLESS
    }

    /// Its number, if it has just one.
    pub(super) fn step(self) -> Option<i64> {
        (self.numbers == 1).then_some(self.latest[3])
    }

    pub(super) fn add(&mut self, token: Token<'a>) {
        match token.kind {
            Kind::Number(number) => {
                self.first.get_or_insert(token.text);
                self.numbers += 1;
                self.latest = [self.latest[1], self.latest[2], self.latest[3], number];
                self.run += 1;
                return;
            }
            Kind::Comma | Kind::Bar => return,
            Kind::Word | Kind::Mixed | Kind::Symbol if resembles_name(token.text) => {
                self.mistyped.get_or_insert(token.text);
            }
            Kind::Word | Kind::Mixed | Kind::Name(_) if token.text.len() > 1 => {
                self.first.get_or_insert(token.text);
                self.words = self.words.with(token.text);
            }
            Kind::Colon => self.mistyped = None,
            Kind::Symbol => {
                self.has_symbol = true;
                self.points_back |= ["<", "←", "⇐", "⟵"].contains(&token.text) && !self.has_arrow;
                self.points_back &= token.text != ">";
                self.has_arrow |= [">", "-", "→", "⇒"].contains(&token.text);
            }
            _ => {}
        }
        self.run = 0;
    }
}
