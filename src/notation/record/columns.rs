//! A transcript among other columns, as in CSV or a list of named openings.
//!
//! Columns are parted by tabs, commas, semicolons or bars, and may be in double quotes. Where a line has
//! none of those, the transcript is one of its words, and what stands on either side is a column.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::pgn::{Item, Lexer};
use crate::notation::text::{after, is_any, offset, split_line, through};

/// The most columns that are looked at.
const MOST_COLUMNS: usize = 1000;
const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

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
    Some(field).filter(|field| !unquoted(field).contains(char::is_whitespace)).and_then(move_count)
}

/// How many moves `field` has, if it is nothing but moves.
fn move_count(field: &str) -> Option<usize> {
    let field = unquoted(field);
    let is_word = field.starts_with(char::is_alphabetic);
    Lexer::new(field, 0)
        .try_fold(0, |count, item| (is_word && matches!(item, Item::Move(_))).then_some(count + 1))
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

/// Follows the quotes of a record. One opens only at the start of a field, so `O"Neil` is plain text.
#[derive(Default)]
struct Quotes {
    is_open: bool,
    is_mid_field: bool,
}

impl Quotes {
    /// Moves past `c`, and tells whether it ends a field.
    fn ends_field(&mut self, c: char, delimiter: char) -> bool {
        let is_quote = c == '"' && (self.is_open || !self.is_mid_field);
        let ends_field = c == delimiter && !self.is_open;
        self.is_open ^= is_quote;
        self.is_mid_field = !is_quote && !ends_field && (self.is_mid_field || c != ' ');
        ends_field
    }
}

fn split(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut quotes = Quotes::default();
    line.split(move |c| quotes.ends_field(c, delimiter)).take(MOST_COLUMNS)
}

/// The index and the length of the longest run of moves among `fields`, if one is.
fn longest_run<'a>(fields: impl Iterator<Item = &'a str>) -> Option<(usize, usize)> {
    let runs = fields
        .enumerate()
        .filter_map(|(index, field)| Some((index, run_length(field).filter(|&it| it > 0)?)));
    runs.min_by_key(|&(_, length)| Reverse(length))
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
        let among_words = || {
            let (index, length) = longest_run(line.split_ascii_whitespace())?;
            (length > 1 || runs().nth(1).is_none()).then_some(Self {
                delimiter: None,
                index,
                header: None,
            })
        };
        Self::delimited(line, 1).or_else(among_words)
    }

    /// The columns of `line`, if a delimiter sets off a run of at least `least` moves.
    fn delimited(line: &str, least: usize) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let (index, length) = longest_run(split(line, delimiter))?;
            (split(line, delimiter).nth(1).is_some() && length >= least).then_some(Self {
                delimiter: Some(delimiter),
                index,
                header: None,
            })
        })
    }

    /// The columns of `line` under `header`, if that has as many and no moves.
    pub(super) fn under(header: &'a str, line: &'a str) -> Option<Self> {
        // Only a header can show that several runs of moves, such as an opening and a game, are columns.
        let columns = Self::of(line).or_else(|| Self::delimited(line, 3))?;
        let delimiter = columns.delimiter?;
        let counts = split(line, delimiter).map(move_count).enumerate();
        let (index, _) = counts.min_by_key(|&(_, count)| Reverse(count))?;
        // A row with a damaged transcript must not pass for the header.
        let is_value = |field: &str| field.matches(char::is_numeric).count() * 3 > field.len();
        let has_transcript = split(header, delimiter).nth(index).is_some_and(is_value);
        let is_header =
            split(header, delimiter).count() == split(line, delimiter).count() && !has_transcript;
        is_header.then_some(Self { header: Some(header), index, ..columns })
    }

    /// The columns under `header`, if it names that of the moves.
    pub(super) fn named(header: &'a str) -> Option<Self> {
        let mut choices = DELIMITERS
            .into_iter()
            .filter(|&it| header.contains(it))
            .flat_map(|it| [(it, "transcript"), (it, "moves")]);
        choices.find_map(|(delimiter, name)| {
            let index = split(header, delimiter).position(|it| is_any(unquoted(it), &[name]))?;
            Some(Self { delimiter: Some(delimiter), index, header: Some(header) })
        })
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
        let mut quotes = Quotes::default();
        let last = lines.take(MOST_LINES).find(|(line, _)| {
            line.chars().for_each(|c| _ = quotes.ends_field(c, delimiter));
            !quotes.is_open
        });
        last.map_or(first, |(line, rest)| (through(text, line), rest))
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
