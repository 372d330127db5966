//! Splitting a file into its games, without judging their moves, so that a bad one spoils no other.
//!
//! ```text
//! file = title* header? (ggf | sgf | pgn | line | comment)*
//! ```
//!
//! A game of GGF or SGF runs to its closing bracket. One with tags or move numbers runs until its
//! score, or until a line that begins another. Any other line is a game of its own, perhaps among other
//! [columns](super::columns). Between games, a line that begins with `%`, `#`, `;`, `//` or a Markdown
//! fence is a comment, and so is a rule.

use std::borrow::Cow;
use std::ops::Range;

use super::columns::{Columns, square_count};
use super::pgn::{self, Item, Lexer};
use super::result::RecordedResult;
use super::sgf::{self, Properties};
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::square::Name;
use crate::notation::text::{Excerpt, is_any, refuse_binary, split_digits, split_line, through};
use crate::solver::reversi::Game;

/// The games of a file, in order. [`games`] makes it.
#[derive(Clone, Debug)]
pub struct Games<'a> {
    file: &'a str,
    lexer: Lexer<'a>,
    /// The columns of every line, if the file has a header.
    columns: Option<Columns<'a>>,
}

/// One game or tour of a file, not yet read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// Its bytes in the file.
    pub range: Range<usize>,
    /// Its text, to be parsed as a [`GameRecord`](crate::notation::GameRecord) or a
    /// [`Tour`](crate::notation::Tour). Of a line with columns, it is the transcript.
    pub text: &'a str,
    /// The number of the first line of `text`. A tour may have a heading or drafts above its own `line`.
    first_line: u32,
    /// The whole line and its columns, if it has any.
    row: Option<(&'a str, Columns<'a>)>,
}

impl<'a> Entry<'a> {
    /// The part of `file` in `range`, which begins on `line`.
    pub fn new(file: &'a str, line: u32, range: Range<usize>) -> Self {
        Self {
            line: line as usize,
            text: file.get(range.clone()).unwrap_or_default(),
            range,
            first_line: line,
            row: None,
        }
    }

    pub(in crate::notation) fn with_answer_on(self, line: u32) -> Self {
        Self { line: line as usize, ..self }
    }

    /// Its text with its place in the file, unless it is unclear which column has its moves.
    pub fn excerpt(&self) -> Result<Excerpt<'a>, ParseError> {
        let line = self.first_line;
        match self.row.map(|(row, columns)| columns.transcript(row)) {
            Some(Err(kind)) => Err(kind.on(line)),
            Some(Ok(moves)) if moves.trim().is_empty() => {
                Err(ErrorKind::NothingFound("moves in this row").on(line))
            }
            _ => Ok(Excerpt { text: self.text, line }),
        }
    }

    /// What its `Result` column says, if it has one.
    pub fn result(&self) -> Option<RecordedResult> {
        let (row, columns) = self.row.filter(|(_, columns)| columns.header.is_some())?;
        let (_, written) = columns.tags(row).find(|(name, _)| is_any(name, &["Result"]))?;
        RecordedResult::new(&written, true)
    }

    /// Its PGN tags, its GGF or SGF properties other than the moves, or its other columns, even if its
    /// moves cannot be read. A name may come twice.
    pub fn tags(&self) -> Vec<(Cow<'a, str>, Cow<'a, str>)> {
        /// More than any record has.
        const MOST: usize = 1000;
        if let Some((row, columns)) = self.row {
            return columns.tags(row).map(|(name, value)| (name.into(), value.into())).collect();
        }
        if let Some(game) = game_at(self.text) {
            let properties = Properties::of(game).filter(|(name, _)| !matches!(*name, "B" | "W"));
            return properties
                .take(MOST)
                .map(|(name, value)| (name.into(), sgf::unescape(value)))
                .collect();
        }
        let before_moves =
            Lexer::new(self.text, 0).take_while(|item| !matches!(item, Item::Move(_)));
        let tags = before_moves.filter_map(|item| match item {
            Item::Tag { name, value } => Some((name.into(), pgn::unescape(value))),
            _ => None,
        });
        tags.take(MOST).collect()
    }
}

/// Splits a file of Reversi games: PGN, GGF, SGF, or one transcript a line. It refuses a binary
/// file, and one game that is spread over lines without tags or numbers.
///
/// ```
/// use boardcheck::notation::{GameRecord, games};
///
/// let file = "[Black \"Ada\"]\n1. f5 d6 *\n\n[Black \"Bo\"]\n1. f5 what *\n";
/// let entries: Vec<_> = games(file)?.collect();
/// assert!(entries[0].text.parse::<GameRecord>().is_ok());
/// assert!(entries[1].text.parse::<GameRecord>().is_err());
/// assert_eq!(entries[1].line, 4);
/// assert_eq!(entries[1].tags(), [("Black".into(), "Bo".into())]);
/// # Ok::<(), boardcheck::notation::ParseError>(())
/// ```
pub fn games(file: &str) -> Result<Games<'_>, ParseError> {
    /// Titles end within this many lines.
    const MOST_TITLES: usize = 1000;
    refuse_binary(file)?;
    // DOS ended a file with Ctrl-Z.
    let file = file.trim_end_matches('\u{1a}');
    let mut games = Games { file, lexer: Lexer::new(file, 1), columns: None };
    let mut rest = file;
    let mut titles_end = None;
    let mut header = "";
    for _ in 0..MOST_TITLES {
        let (line, after) = split_line(rest);
        if rest.is_empty() || line.len() > 1 << 16 {
            break;
        }
        // A header may begin with `#`, and so may the rows under it.
        let named = Columns::named(header).filter(|columns| columns.has_row(line));
        if named.is_none() && line.starts_with('#') && Columns::named(line).is_some() {
            header = line;
        } else if named.is_some() || !(is_comment(line) || is_rule(line)) {
            let has_moves = |columns: &Columns<'_>| !columns.has_count(line);
            games.columns =
                named.filter(has_moves).or_else(|| Columns::under(header, line)).or(named);
            if games.columns.is_some() {
                titles_end = Some(rest);
                break;
            }
            // A title with a number is kept as a game, to be refused, unless a header follows.
            if line.contains(char::is_numeric) || line.contains(['[', '{']) {
                titles_end.get_or_insert(rest);
            }
            if !is_title(line) {
                break;
            }
            header = line;
        }
        rest = after;
    }
    games.lexer.skip_to(titles_end.unwrap_or(if rest.is_empty() { file } else { rest }));
    line_that_goes_on(games.clone()).map_or(Ok(games), |line| Err(ErrorKind::GameGoesOn.on(line)))
}

/// If the first `games` are one legal game together, the first line that cannot begin a game.
fn line_that_goes_on(games: Games<'_>) -> Option<u32> {
    const LONGEST: usize = 1000;
    let mut game = Game::default();
    for entry in games {
        let is_bare = entry.text.len() <= LONGEST && !entry.text.contains(['[', '(']);
        let items = Lexer::new(Some(entry.text).filter(|_| is_bare)?, 0);
        let mut points = items.filter_map(|item| match item {
            Item::Move(name) => name.map(Name::reversi_point),
            _ => None,
        });
        let first = points.next()?;
        game.play(first).ok()?;
        if Game::default().play(first).is_err() {
            return Some(entry.first_line);
        }
        points.try_for_each(|point| game.play(point).map(drop)).ok()?;
    }
    None
}

/// Whether `line` has words, and nothing of a game but perhaps a square's name here and there.
fn is_title(line: &str) -> bool {
    let mut moves_in_a_row = 0;
    let has_game = Lexer::new(line, 0).any(|item| {
        moves_in_a_row = if matches!(item, Item::Move(Some(_))) { moves_in_a_row + 1 } else { 0 };
        moves_in_a_row > 1 || matches!(item, Item::Tag { .. })
    });
    !has_game
        && game_at(line).is_none()
        && Lexer::new(line, 0).any(|item| matches!(item, Item::Word(_)))
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    // A spreadsheet writes an empty row as its delimiters.
    line.trim_matches([',', ';', '\t', ' ']).is_empty()
        || line.starts_with(['%', '#', ';'])
        || line.starts_with("//")
        || line.starts_with("```")
}

/// Whether `line` is only drawn, with dashes, stars, bars or the like.
fn is_rule(line: &str) -> bool {
    line.bytes().all(|it| it.is_ascii() && !it.is_ascii_alphanumeric() && it != b'{')
}

/// The game of GGF or SGF that `text` begins with, perhaps after a count of the games on its line.
fn game_at(text: &str) -> Option<&str> {
    let text = text
        .trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ' ' | '\t' | '\u{feff}'));
    sgf::begins_game(text).then_some(text)
}

impl<'a> Iterator for Games<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        loop {
            let start = Some(self.lexer.rest).filter(|rest| !rest.is_empty())?;
            let line = self.lexer.line;
            let entry = |text: &str| {
                Entry::new(
                    self.file,
                    line,
                    self.file.len() - start.len()..through(self.file, text).len(),
                )
            };
            // This comes first, since its line may be the whole file.
            if let Some(game) = game_at(start) {
                let length = sgf::length(game);
                // One that is cut off ends with its last line, without the next one's count.
                let cut =
                    game[..length].rfind(['\n', '\r']).filter(|_| !game[..length].ends_with(')'));
                let end = cut.map_or(length, |cut| game[..cut].trim_end_matches('\r').len());
                let (game, rest) = game.split_at(end);
                self.lexer.skip_to(rest);
                return Some(entry(game));
            }
            let (text, rest) = self
                .columns
                .map_or_else(|| split_line(start), |columns| columns.split_record(start));
            let has_row = self.columns.is_some_and(|columns| columns.has_row(text));
            if (is_comment(text) || is_rule(text)) && !has_row {
                self.lexer.skip_to(rest);
            } else if self.columns.is_none() && begins_pgn(text) {
                if let Some(text) = skip_pgn(&mut self.lexer) {
                    return Some(entry(text));
                }
            } else {
                self.lexer.skip_to(rest);
                let columns = self.columns.or_else(|| Columns::of(text));
                let moves =
                    columns.and_then(|columns| columns.transcript(text).ok()).unwrap_or(text);
                return Some(Entry {
                    text: moves,
                    row: columns.map(|columns| (text, columns)),
                    ..entry(text)
                });
            }
        }
    }
}

impl std::iter::FusedIterator for Games<'_> {}

/// Whether `line` begins a game that may take several lines.
fn begins_pgn(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let (digits, rest) = split_digits(line);
    // A date such as `12.05.2024` is no move's number.
    let is_numbered = !digits.is_empty()
        && rest.strip_prefix(['.', ')']).is_some_and(|it| !it.starts_with(char::is_numeric));
    ((is_numbered || line.starts_with('{')) && !has_run(line))
        || pgn::split_tag_name(line).is_some()
}

/// Whether a line's first or last word begins with three squares run together, as a whole game does.
fn has_run(line: &str) -> bool {
    let first = line.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    let last = line.trim_ascii_end().rsplit(|c: char| !c.is_ascii_alphanumeric()).next();
    [first, last.unwrap_or_default()].into_iter().any(|word| {
        let word = &word[..word.floor_char_boundary(6)];
        word.len() == 6 && square_count(word) == 3
    })
}

/// Moves `lexer` past a game with tags or move numbers. Gives its last line, unless it had only comments.
fn skip_pgn<'a>(lexer: &mut Lexer<'a>) -> Option<&'a str> {
    let mut first_tag = None;
    let mut has_moves = false;
    let mut follows_blank = false;
    let mut last = None;
    let mut last_number = None;
    while !lexer.rest.is_empty() && game_at(lexer.rest).is_none() {
        let before = lexer.clone();
        let (text, rest) = split_line(lexer.rest);
        let mut items = lexer.take_while(|&item| item != Item::LineEnd);
        let Some(first) = items.next().filter(|_| !is_comment(text)) else {
            if is_comment(text) {
                *lexer = before;
                lexer.begin_line(rest);
            }
            follows_blank = text.trim().is_empty();
            last?; // Comments alone are no game.
            continue;
        };
        // A line of letters, digits and points ends in no tag, comment or score.
        let is_plain =
            text.bytes().all(|it| it.is_ascii_alphanumeric() || matches!(it, b' ' | b'.'));
        let end = if is_plain { first } else { items.last().unwrap_or(first) };
        if is_plain {
            lexer.begin_line(rest);
        }
        let goes_on = match first {
            Item::Tag { name, .. } => !has_moves && first_tag != Some(name),
            Item::Unclosed("A tag") => !has_moves,
            _ if !has_moves => true,
            _ if first_tag.is_none() && has_run(text) => false,
            Item::Number(number) if number.ends_with(['.', ')']) => {
                !pgn::is_first_number(number, last_number)
            }
            _ => !follows_blank || matches!(first, Item::Score(_)),
        };
        if !goes_on {
            *lexer = before;
            break;
        }
        if let Item::Tag { name, .. } = first {
            first_tag.get_or_insert(name);
        }
        has_moves |= !matches!(end, Item::Tag { .. } | Item::Unclosed("A tag"));
        follows_blank = false;
        last_number = if let Item::Number(number) = first { Some(number) } else { None };
        last = Some(
            before.rest[..before.rest.len() - lexer.rest.len()].trim_end_matches(['\n', '\r']),
        );
        if matches!(end, Item::Score(_)) {
            break;
        }
    }
    lexer.has_tags = false;
    last
}
