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
        if text.bytes().any(|byte| matches!(byte, b'[' | b']')) {
            text = text
                .find("[[")
                .filter(|&at| has_letters(&text[..at]))
                .map_or(text, |at| &text[at..]);

            text = text
                .rfind("]]")
                .filter(|&at| has_letters(&text[at..]))
                .map_or(text, |at| &text[..at]);
        }
        if text.trim_start().starts_with(['R', 'r'])
            && let Some(("Row" | "row" | "Rank" | "rank", rest)) = text.trim_start().split_once(' ')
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
        let (mut count, mut files, mut strokes, mut stray) = (0, 0, 0, None);
        for (word, token) in self.words() {
            let is_label = count == 0 && matches!(token, Token::Letter(_));
            if token.cell().is_none() && !is_label {
                stray.get_or_insert(word.text);
            }
            count += 1;
            files += usize::from(token == Token::Letter(files as u8));
            strokes += usize::from(matches!(token, Token::Dash(_) | Token::Rule));
        }
        match stray {
            // Beside the letters there may be a corner cell, but `a` and a number is a labelled row.
            _ if count - files <= 1 && files > count - files => Class::Files(files),
            None if count == 0 => Class::Rule,
            None if strokes == count => Class::Dashes,
            None => Class::Cells,
            Some(_) if strokes == count => Class::Rule,
            Some(stray) => Class::Other(stray),
        }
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
}
