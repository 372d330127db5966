//! Splitting a file into its games, without reading their moves, so that a bad one spoils no other.
//!
//! ```text
//! file = title* (ggf | pgn | transcript | comment)*
//! ```
//!
//! A GGF game runs from `(;` to `;)`. One with tags or move numbers runs until its score, or until
//! a line that begins another. Any other line is a game of its own. Between games, a line that
//! begins with `%`, `#`, `;` or `//` is a comment.

use std::borrow::Cow;
use std::ops::Range;

use super::result::split_score;
use super::{ggf, pgn};
use crate::notation::error::ParseError;
use crate::notation::foreign;
use crate::notation::square::Name;
use crate::notation::text::{is_space, skip_spaces, split_digits, split_line};

/// The games of a file, in order. [`games`] makes it.
#[derive(Clone, Debug)]
pub struct Games<'a> {
    text: &'a str,
    /// What is left of the text, and the number of its first line.
    rest: &'a str,
    line: usize,
}

/// One game of a file, not yet read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// Its bytes in the file.
    pub range: Range<usize>,
    /// Its text, to be parsed as a [`GameRecord`](crate::notation::GameRecord).
    pub text: &'a str,
}

impl<'a> Entry<'a> {
    /// Its PGN tags, or its GGF properties other than the moves, even if those cannot be read.
    pub fn tags(&self) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> + use<'a> {
        tags(self.text)
    }
}

/// The tags of the game in `text`, as written. A name may come twice.
pub(crate) fn tags(text: &str) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
    let start = ggf::find(text);
    let properties = start.into_iter().flat_map(|start| ggf::tags(text, start));
    let tags = pgn::tags(if start.is_some() { "" } else { text });
    properties.map(|(name, value)| (name, value.into())).chain(tags)
}

/// Splits a file of Reversi games: PGN, GGF, or one transcript a line. Only a binary file is refused.
///
/// ```
/// use boardcheck::notation::{GameRecord, games};
///
/// let file = "[Black \"Ada\"]\n1. f5 d6 *\n\n[Black \"Bo\"]\n1. f5 what *\n";
/// let entries: Vec<_> = games(file)?.collect();
/// assert!(entries[0].text.parse::<GameRecord>().is_ok());
/// assert!(entries[1].text.parse::<GameRecord>().is_err());
/// assert_eq!(entries[1].line, 4);
/// assert_eq!(entries[1].tags().next(), Some(("Black", "Bo".into())));
/// # Ok::<(), boardcheck::notation::ParseError>(())
/// ```
pub fn games(text: &str) -> Result<Games<'_>, ParseError> {
    foreign::refuse_binary(text)?;
    // DOS ended a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let all = Games { text, rest: text, line: 1 };
    let mut after_title = all.clone();
    while !after_title.rest.is_empty() && is_title(split_line(after_title.rest).0) {
        after_title.skip_line();
    }
    Ok(if after_title.rest.is_empty() { all } else { after_title })
}

fn is_title(line: &str) -> bool {
    is_comment(line) || !(line.contains(char::is_numeric) || line.contains(['[', '{']))
}

fn is_comment(line: &str) -> bool {
    let line = skip_spaces(line);
    line.is_empty() || line.starts_with(['%', '#', ';']) || line.starts_with("//")
}

impl<'a> Iterator for Games<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        // GGF is looked for first, since its line may be the whole file.
        while !self.rest.is_empty() && !begins_ggf(self.rest) && is_comment(split_line(self.rest).0)
        {
            self.skip_line();
        }
        if self.rest.is_empty() {
            return None;
        }
        let (line, start) = (self.line, self.offset());
        let end = if begins_ggf(self.rest) { self.skip_ggf() } else { self.skip_lines_of_game() };
        Some(Entry { line, range: start..end, text: &self.text[start..end] })
    }
}

impl std::iter::FusedIterator for Games<'_> {}

impl Games<'_> {
    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn skip_line(&mut self) {
        (self.rest, self.line) = (split_line(self.rest).1, self.line + 1);
    }

    /// Skips a GGF game, and returns where it ends.
    fn skip_ggf(&mut self) -> usize {
        let mut openings = self.rest.match_indices('(').map(|(at, _)| at);
        openings.next();
        let next_game = openings.find(|&at| begins_ggf(&self.rest[at..]));
        let most = &self.rest[..next_game.unwrap_or(self.rest.len())];
        // A game that is cut off ends with its line.
        let closed = most.rmatch_indices(')').find(|&(at, _)| most[..=at].ends_with(ggf::CLOSE));
        let closed = closed.map(|(at, _)| at).or_else(|| most.rfind(')'));
        let game = closed.map_or(split_line(most).0, |at| &most[..=at]);
        let mut lines = game;
        while let (line, rest) = split_line(lines)
            && line.len() < lines.len()
        {
            (lines, self.line) = (rest, self.line + 1);
        }
        self.rest = &self.rest[game.len()..];
        self.offset()
    }

    /// Skips a game of whole lines, and returns where it ends.
    fn skip_lines_of_game(&mut self) -> usize {
        let mut game = Progress::default();
        let (mut end, start) = (self.offset(), self.offset());
        while !self.rest.is_empty() && !begins_ggf(self.rest) {
            let (line, _) = split_line(self.rest);
            let trimmed = line.trim_matches(is_space);
            if game.is_in_comment && pgn::split_tag_name(trimmed).is_none() || !is_comment(trimmed)
            {
                if self.offset() > start && !game.goes_on_with(trimmed) {
                    break;
                }
                game.add(trimmed);
                end = self.offset() + line.len();
            }
            game.follows_blank = trimmed.is_empty();
            self.skip_line();
        }
        end
    }
}

/// Whether `text` begins with a GGF game, perhaps after a count of the games on its line.
fn begins_ggf(text: &str) -> bool {
    let text = text
        .trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ' ' | '\t' | '\u{feff}'));
    let first = text.strip_prefix(ggf::OPEN).map(skip_spaces);
    first.is_some_and(|first| first.starts_with(|c: char| c.is_ascii_uppercase()))
}

/// How far a game of whole lines has come.
#[derive(Default)]
struct Progress<'a> {
    first_tag: Option<&'a str>,
    has_moves: bool,
    /// Whether its score has come, or it is of a kind that has one line.
    is_complete: bool,
    is_in_comment: bool,
    follows_blank: bool,
}

impl<'a> Progress<'a> {
    fn goes_on_with(&self, line: &str) -> bool {
        if let Some((name, _)) = pgn::split_tag_name(line) {
            return !self.has_moves && self.first_tag != Some(name);
        }
        if self.is_in_comment || line.starts_with('{') || !self.has_moves {
            return true;
        }
        let is_score = || split_score(line).is_some_and(|(_, rest)| rest.is_empty());
        match move_number(line) {
            _ if self.is_complete => false,
            _ if self.first_tag.is_none() && has_run(line) => false,
            Some(number) => number != "1" || line.starts_with("1..."),
            None => !self.follows_blank || is_score(),
        }
    }

    fn add(&mut self, line: &'a str) {
        if let Some((name, _)) = pgn::split_tag_name(line) {
            self.first_tag.get_or_insert(name);
            self.is_in_comment = false;
            // Moves may follow the tags on their line.
            if line.rsplit_once(']').is_none_or(|(_, rest)| rest.is_empty()) {
                return;
            }
        }
        let was_in_comment = self.is_in_comment || line.starts_with('{');
        if let Some(brace) = line.bytes().rfind(|byte| matches!(byte, b'{' | b'}')) {
            self.is_in_comment = brace == b'{';
        }
        if was_in_comment && (self.is_in_comment || line.ends_with('}')) {
            return;
        }
        let is_bare = self.first_tag.is_none() && !self.has_moves;
        self.has_moves = true;
        self.is_in_comment &= !is_bare || move_number(line).is_some();
        self.is_complete = (is_bare && (move_number(line).is_none() || has_run(line)))
            || (!self.is_in_comment && ends_in_score(line));
    }
}

/// The number that a line such as `12. f5 d6` begins with.
fn move_number(line: &str) -> Option<&str> {
    let (digits, rest) = split_digits(line);
    (!digits.is_empty() && rest.starts_with(['.', ')'])).then_some(digits)
}

/// Whether a line's moves begin with three squares run together, as those of a whole game do.
fn has_run(line: &str) -> bool {
    let moves = line.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    std::iter::successors(Name::split(moves), |(_, rest)| Name::split(rest)).nth(2).is_some()
}

fn ends_in_score(line: &str) -> bool {
    let last = line.rsplit(is_space).next().unwrap_or(line);
    split_score(last).is_some_and(|(_, rest)| rest.is_empty())
}
