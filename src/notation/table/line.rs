//! Classifying one line of a table by its tokens.

use super::token::{Spelling, Token};
use crate::notation::layout::words::{Word, words};
use crate::notation::text::split_digits;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    spelling: Spelling,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class<'a> {
    /// `a b c …`, for this many columns.
    Files(usize),
    /// Nothing, or certainly a rule.
    Rule,
    /// Only dashes, which may be a rule or a row of blanks.
    Dashes,
    /// Cells, perhaps after a letter that labels them.
    Cells,
    /// Anything else, with its first word that is no cell.
    Other(&'a str),
}

impl<'a> Line<'a> {
    /// The line without the words around its cells that certainly are none: `Row` before a label,
    /// and code such as `grid = [[` or `]], dtype=int)`.
    pub(super) fn new(text: &'a str, spelling: Spelling) -> Self {
        let has_letters = |text: &str| text.contains(char::is_alphabetic);
        let mut text = text;
        if text.contains('[') {
            text = text
                .find("[[")
                .filter(|&at| has_letters(&text[..at]))
                .map_or(text, |at| &text[at..]);
        }
        if text.contains(']') {
            text = text
                .rfind("]]")
                .filter(|&at| has_letters(&text[at..]))
                .map_or(text, |at| &text[..at]);
        }
        if let Some(("Row" | "row" | "Rank" | "rank", rest)) = text.trim_start().split_once(' ')
            && split_digits(rest).1.starts_with(':')
        {
            text = rest;
        }
        Self { text, spelling }
    }

    pub(super) fn words(self) -> impl Iterator<Item = (Word<'a>, Token)> + Clone {
        words(self.text).map(move |word| (word, Token::of(word.text, self.spelling)))
    }

    pub(super) fn tokens(self) -> impl Iterator<Item = Token> + Clone {
        self.words().map(|(_, token)| token)
    }

    pub(super) fn class(self) -> Class<'a> {
        // Most lines have nothing but numbers, which shows without splitting them.
        if self.text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b',')) {
            return if words(self.text).next().is_some() { Class::Cells } else { Class::Rule };
        }
        if let Some(files) = self.files() {
            return Class::Files(files);
        }
        if self.tokens().all(|token| matches!(token, Token::Dash(_) | Token::Rule)) {
            let is_rule = self.tokens().next().is_none() || self.strays().next().is_some();
            return if is_rule { Class::Rule } else { Class::Dashes };
        }
        self.strays().next().map_or(Class::Cells, Class::Other)
    }

    /// A letter that begins the line, and may label its row.
    pub(super) fn letter(self) -> Option<u8> {
        match self.tokens().next()? {
            Token::Letter(letter) => Some(letter),
            _ => None,
        }
    }

    /// The words, other than that letter, which are no cells.
    pub(super) fn strays(self) -> impl Iterator<Item = &'a str> {
        let words = self.words().skip(self.letter().is_some().into());
        words.filter(|(_, token)| token.cell().is_none()).map(|(word, _)| word.text)
    }

    /// How many columns the line labels, if it is `a b c …` and at most a corner cell.
    fn files(self) -> Option<usize> {
        let (mut files, mut has_corner) = (0, false);
        for token in self.tokens() {
            if token == Token::Letter(files) {
                files += 1;
            } else if std::mem::replace(&mut has_corner, true) {
                return None;
            }
        }
        // `a` with a number is a labelled row.
        (files > u8::from(has_corner)).then_some(files.into())
    }
}
