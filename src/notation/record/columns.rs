//! A transcript among other columns, as in CSV or a list of named openings.
//!
//! Columns are parted by tabs, commas, semicolons or bars, and may be in double quotes. Where a line has
//! none of those, the transcript is one of its words, and what stands on either side is a column.

use std::cmp::Reverse;

use super::csv::{self, DELIMITERS, Field};
use super::pgn::{Item, Lexer};
use crate::notation::error::ErrorKind;
use crate::notation::text::{after, is_any, offset, split_line, through};

/// How a line is cut into columns, and which of them is the transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Columns<'a> {
    /// `None` for a transcript among words.
    delimiter: Option<char>,
    index: usize,
    pub(super) header: Option<&'a str>,
    /// How many columns the header has.
    count: usize,
    /// Whether the header names the transcript's column.
    is_named: bool,
}

/// How many moves `field` has, if it is nothing but moves run together.
fn run_length(field: &str) -> Option<usize> {
    let field = unquoted(field);
    let is_word = field.starts_with(char::is_alphabetic) && !field.contains(char::is_whitespace);
    Lexer::new(field, 0)
        .try_fold(0, |count, item| (is_word && matches!(item, Item::Move(_))).then_some(count + 1))
}

/// How many squares `field` names, whatever else it has.
pub(super) fn square_count(field: &str) -> usize {
    Lexer::new(field, 0).filter(|item| matches!(item, Item::Move(Some(_)))).count()
}

/// Whether `word` may be a square's name that was mistyped, as `c`, `cc`, `3c` and `cc3` may.
fn resembles_name(word: &str) -> bool {
    let is_file = |byte: u8| matches!(byte.to_ascii_lowercase(), b'a'..=b'h');
    match *word.as_bytes() {
        [letter] => is_file(letter) || letter == b'?',
        [one, other] if one == other => one.is_ascii_alphabetic(),
        [b'0'..=b'9', letter] => is_file(letter),
        [first, ..] if word.len() <= 4 => {
            first.is_ascii_alphabetic() && word.contains(|c: char| c.is_ascii_digit())
        }
        _ => false,
    }
}

fn unquoted(field: &str) -> &str {
    let field = field.trim_ascii();
    field.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(field)
}

fn split(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    csv::record(line, delimiter).fields.into_iter().map(|field| field.written)
}

/// The index and the length of the longest run of moves among `fields`, if one is.
fn longest_run<'a>(fields: impl Iterator<Item = &'a str>) -> Option<(usize, usize)> {
    let runs = fields
        .enumerate()
        .filter_map(|(index, field)| Some((index, run_length(field).filter(|&it| it > 0)?)));
    runs.min_by_key(|&(_, length)| Reverse(length))
}

impl<'a> Columns<'a> {
    fn new(delimiter: Option<char>, index: usize) -> Self {
        Self { delimiter, index, header: None, count: 0, is_named: false }
    }

    fn headed(header: &'a str, delimiter: char, index: usize) -> Self {
        let count = split(header, delimiter).count();
        Self { delimiter: Some(delimiter), index, header: Some(header), count, is_named: false }
    }

    /// The columns of `line`, unless it has nothing but what a transcript may have.
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let mut items = Lexer::new(line, 0).peekable();
        items.next_if(|item| matches!(item, Item::Number(number) if number.ends_with(['.', ')'])));
        let mut numbers = 0;
        let has_words = items.any(|item| {
            numbers += usize::from(matches!(item, Item::Number(_)));
            matches!(item, Item::Word(_))
        });
        let runs =
            || line.split(|c: char| !c.is_alphanumeric()).filter(|word| run_length(word) > Some(0));
        // With several words of moves, numbers are those of the moves.
        if !(has_words || (numbers > 0 && runs().nth(1).is_none())) {
            return None;
        }
        let among_words = || {
            let (index, length) = longest_run(line.split_ascii_whitespace())?;
            (length > 1 || runs().nth(1).is_none()).then_some(Self::new(None, index))
        };
        Self::delimited(line, 1).or_else(among_words)
    }

    /// The columns of `line`, if a delimiter sets off a run of at least `least` moves.
    fn delimited(line: &str, least: usize) -> Option<Self> {
        DELIMITERS.into_iter().filter(|&it| line.contains(it)).find_map(|delimiter| {
            let (index, length) = longest_run(split(line, delimiter))?;
            (split(line, delimiter).nth(1).is_some() && length >= least)
                .then_some(Self::new(Some(delimiter), index))
        })
    }

    /// The columns of `line` under `header`, if that has as many and no moves.
    pub(super) fn under(header: &'a str, line: &'a str) -> Option<Self> {
        // Only a header can show that several runs of moves, such as an opening and a game, are columns.
        let columns = Self::of(line).or_else(|| Self::delimited(line, 3))?;
        let delimiter = columns.delimiter?;
        let counts = split(line, delimiter).map(square_count).enumerate();
        let (index, _) = counts.min_by_key(|&(_, count)| Reverse(count))?;
        // A row with a damaged transcript must not pass for the header.
        let is_value = |field: &str| field.matches(char::is_numeric).count() * 3 > field.len();
        let has_transcript = split(header, delimiter).nth(index).is_some_and(is_value);
        let is_header =
            split(header, delimiter).count() == split(line, delimiter).count() && !has_transcript;
        is_header.then(|| Self::headed(header, delimiter, index))
    }

    /// The columns under `header`, if it names that of the moves.
    pub(super) fn named(header: &'a str) -> Option<Self> {
        let mut choices = DELIMITERS
            .into_iter()
            .filter(|&it| header.contains(it))
            .flat_map(|it| [(it, "transcript"), (it, "moves")]);
        choices.find_map(|(delimiter, name)| {
            let index = split(header, delimiter).position(|it| is_any(unquoted(it), &[name]))?;
            Some(Self { is_named: true, ..Self::headed(header, delimiter, index) })
        })
    }

    /// Whether `line` has a number where its transcript should be, as under a header that counts the moves.
    pub(super) fn has_count(self, line: &'a str) -> bool {
        self.cut(line).0.parse::<f64>().is_ok()
    }

    /// Whether `line` is a row under a header, though it may begin like a comment.
    pub(super) fn has_row(self, line: &str) -> bool {
        self.delimiter.is_some_and(|it| line.contains(it)) && line.contains(char::is_alphanumeric)
    }

    /// The first line of `text`, and the rest. A column in quotes may go on for some more lines.
    pub(super) fn split_record(self, text: &str) -> (&str, &str) {
        const MOST_LINES: usize = 20;
        let first = split_line(text);
        let Some(delimiter) = self.delimiter.filter(|_| first.0.contains('"')) else {
            return first;
        };
        let lines = std::iter::successors(Some(first), |&(_, rest)| Some(split_line(rest)));
        let beyond = lines.take(MOST_LINES).last().map_or("", |(_, rest)| rest);
        let record = csv::record(&text[..text.len() - beyond.len()], delimiter);
        match record.fields.last() {
            Some(last) if record.is_ended || last.written.ends_with('"') => {
                (through(text, last.written), split_line(after(text, last.written)).1)
            }
            _ => first,
        }
    }

    /// The transcript of `line`, and its other columns.
    fn cut(self, line: &'a str) -> (&'a str, Vec<Field<'a>>) {
        let Some(delimiter) = self.delimiter else {
            let moves = line.split_ascii_whitespace().nth(self.index).unwrap_or(line);
            let sides = [&line[..offset(line, moves)], after(line, moves)]
                .into_iter()
                .filter(|it| !it.trim_ascii().is_empty())
                .map(|written| Field { written, value: unquoted(written).into() });
            return (unquoted(moves), sides.collect());
        };
        let mut fields = csv::record(line, delimiter).fields;
        let moves = (self.index < fields.len()).then(|| fields.remove(self.index));
        (moves.map_or(&line[..0], |it| unquoted(it.written)), fields)
    }

    /// The transcript of `line`, unless another column may hold a part of it.
    pub(super) fn transcript(self, line: &'a str) -> Result<&'a str, ErrorKind> {
        let (moves, others) = self.cut(line);
        if self.header.is_some() {
            // A delimiter that should have been in quotes moves the columns after it.
            let is_too_long = others.iter().skip(self.count - 1).any(|it| !it.value.is_empty());
            let has_more = |it: &Field<'_>| {
                it.value.len() > moves.len() && square_count(&it.value) > square_count(moves).max(1)
            };
            if is_too_long {
                return Err(ErrorKind::ExtraColumns);
            }
            if !self.is_named && others.iter().any(has_more) {
                return Err(ErrorKind::OtherColumn);
            }
            return Ok(moves);
        }
        let is_move = |word: &&str| run_length(word) > Some(0) && word.contains(char::is_numeric);
        let stray = others.iter().find_map(|Field { value, .. }| {
            let whole = Some(&**value).filter(|it| self.delimiter.is_none() && resembles_name(it));
            value.split(|c: char| !c.is_alphanumeric()).find(is_move).or(whole)
        });
        let expected = "all of a line's moves run together in one column";
        stray.map_or(Ok(moves), |word| Err(ErrorKind::unexpected(word, expected)))
    }

    /// The other columns of `line`, under the header's names or else numbered from 1.
    pub(super) fn tags(self, line: &'a str) -> impl Iterator<Item = (String, String)> {
        let mut names = self.header.map(|it| self.cut(it).1).unwrap_or_default().into_iter();
        (1..).zip(self.cut(line).1).map(move |(place, field): (usize, _)| {
            let name = names.next().map(|name| name.value).filter(|name| !name.is_empty());
            (name.unwrap_or_else(|| place.to_string()), field.value)
        })
    }
}
