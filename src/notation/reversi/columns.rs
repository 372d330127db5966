//! A transcript among other columns, as in CSV or a list of named openings.
//!
//! Columns are parted by tabs, commas, semicolons or bars, and may be in double quotes. Where a line has
//! none of those, the transcript is one of its words, and what stands on either side is a column.

use std::borrow::Cow;

use super::pgn::{Item, Lexer};
use crate::notation::lexer::resembles_name;
use crate::notation::text::{after, offset};

/// The most columns that are looked at.
const MOST_COLUMNS: usize = 1000;

/// How a line is cut into columns, and which of them is the transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Columns<'a> {
    /// `None` for a transcript among words.
    delimiter: Option<char>,
    index: usize,
    pub(super) header: Option<&'a str>,
}

/// How many moves `field` has, if it is nothing but moves run together.
fn run_length(field: &str) -> Option<usize> {
    let field = unquoted(field);
    let is_word = field.starts_with(char::is_alphabetic) && !field.contains(char::is_whitespace);
    Lexer::new(field, 0)
        .try_fold(0, |count, item| (is_word && matches!(item, Item::Move(_))).then_some(count + 1))
}

fn unquoted(field: &str) -> &str {
    let field = field.trim_ascii();
    field.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(field)
}

fn split(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    };
    line.split(ends_field).take(MOST_COLUMNS)
}

/// The index of the longest run of moves among `fields`, if one is.
fn longest_run<'a>(fields: impl Iterator<Item = &'a str>) -> Option<(usize, &'a str)> {
    let runs = fields
        .enumerate()
        .filter_map(|(index, field)| Some((run_length(field).filter(|&it| it > 0)?, index, field)));
    runs.min_by_key(|&(length, ..)| std::cmp::Reverse(length))
        .map(|(_, index, field)| (index, field))
}

impl<'a> Columns<'a> {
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
        let delimited = |delimiter| {
            let (index, _) = longest_run(split(line, delimiter))
                .filter(|_| split(line, delimiter).nth(1).is_some())?;
            Some(Self { delimiter: Some(delimiter), index, header: None })
        };
        let among_words = || {
            let (index, run) = longest_run(line.split_ascii_whitespace())?;
            (run_length(run) > Some(1) || runs().nth(1).is_none()).then_some(Self {
                delimiter: None,
                index,
                header: None,
            })
        };
        ['\t', ',', ';', '|'].into_iter().find_map(delimited).or_else(among_words)
    }

    /// These columns under `header`, if that has as many as `line` and no moves.
    pub(super) fn under(self, header: &'a str, line: &str) -> Option<Self> {
        let delimiter = self.delimiter?;
        // A row with a damaged transcript must not pass for the header.
        let is_value = |field: &str| field.matches(char::is_numeric).count() * 3 > field.len();
        let has_transcript = split(header, delimiter).nth(self.index).is_some_and(is_value);
        let is_header =
            split(header, delimiter).count() == split(line, delimiter).count() && !has_transcript;
        is_header.then_some(Self { header: Some(header), ..self })
    }

    /// The transcript of `line`, and its other columns with their places.
    fn cut(self, line: &'a str) -> (&'a str, Vec<(usize, &'a str)>) {
        let Some(delimiter) = self.delimiter else {
            let moves = line.split_ascii_whitespace().nth(self.index).unwrap_or(line);
            let sides = [&line[..offset(line, moves)], after(line, moves)]
                .into_iter()
                .filter(|it| !it.trim_ascii().is_empty());
            return (unquoted(moves), sides.enumerate().collect());
        };
        let moves = split(line, delimiter).nth(self.index).map_or(line, unquoted);
        (
            moves,
            split(line, delimiter).enumerate().filter(|&(index, _)| index != self.index).collect(),
        )
    }

    /// The transcript of `line` or, without a header, a word of another column that may belong to it.
    pub(super) fn transcript(self, line: &'a str) -> Result<&'a str, &'a str> {
        let (moves, others) = self.cut(line);
        let is_move = |word: &&str| run_length(word) > Some(0) && word.contains(char::is_numeric);
        let stray = others.into_iter().filter(|_| self.header.is_none()).find_map(|(_, field)| {
            let whole = Some(unquoted(field))
                .filter(|field| self.delimiter.is_none() && resembles_name(field));
            field.split(|c: char| !c.is_alphanumeric()).find(is_move).or(whole)
        });
        stray.map_or(Ok(moves), Err)
    }

    /// The other columns of `line`, under the header's names or else numbered from 1.
    pub(super) fn tags(self, line: &'a str) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        let names = self.header.map(|header| self.cut(header).1).unwrap_or_default();
        self.cut(line).1.into_iter().enumerate().map(move |(place, (_, field))| {
            let name =
                names.get(place).map(|(_, name)| unquoted(name)).filter(|name| !name.is_empty());
            let value = unquoted(field);
            let value = if value.contains("\"\"") {
                value.replace("\"\"", "\"").into()
            } else {
                value.into()
            };
            (name.map_or_else(|| (place + 1).to_string().into(), Cow::from), value)
        })
    }
}
