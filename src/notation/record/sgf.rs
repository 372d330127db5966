//! Games as properties in brackets: GGF, which the GGS server and NBoard write, and SGF.
//!
//! ```text
//! game     = "(;" (property | ";" | "(")* ")"       in SGF, that is the main line
//! property = NAME ("[" value "]")+
//! ggf      : GM[Othello] TY[8] BO[8 … *] RE[+2.000] B[f5/eval/time] W[PA]
//! sgf      : GM[2] SZ[8] AB[de] AW[dd] AE[ee] PL[W] RE[B+2] B[fe] W[]
//! ```

use std::borrow::Cow;

use super::game::GameRecord;
use super::pgn::parse_move;
use super::result::RecordedResult;
use super::transcript::Transcript;
use crate::notation::builder::parse_position;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::limits::{MAX_ITEMS, MAX_SIDE};
use crate::notation::marks::{Discs, Mark};
use crate::notation::square::Name;
use crate::notation::text::{Text, after, is_any};
use crate::solver::reversi::{Board, Color, Variant};
use crate::solver::{Grid, Point, Size};

/// Enough to clear each square of the largest board, and then fill it.
const MOST_SETUP: usize = 2 * MAX_SIDE * MAX_SIDE;

/// Whether `text` begins with a game.
pub(super) fn begins_game(text: &str) -> bool {
    let node = text.strip_prefix('(').and_then(|rest| rest.trim_ascii_start().strip_prefix(';'));
    node.is_some_and(|node| split_name(node.trim_ascii_start()).is_some())
}

/// The first game in `text`, if there is one.
pub(in crate::notation) fn find(text: &str) -> Option<&str> {
    let mut starts = memchr::memchr_iter(b'(', text.as_bytes()).map(|at| &text[at..]);
    starts.find(|rest| begins_game(rest)).map(|rest| &rest[..length(rest)])
}

/// The name of the property that `text` begins with, and the rest from its bracket on.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let (name, rest) =
        text.split_at(text.bytes().take(16).take_while(u8::is_ascii_uppercase).count());
    let rest = rest.trim_ascii_start();
    (!name.is_empty() && rest.starts_with('[')).then_some((name, rest))
}

/// The properties of a game. A property with several values comes once for each.
#[derive(Clone)]
pub(super) struct Properties<'a> {
    /// What has not been read. At the end of the main line it begins with `)`.
    pub(super) rest: &'a str,
    name: &'a str,
}

impl<'a> Properties<'a> {
    pub(super) fn of(game: &'a str) -> Self {
        Self { rest: game, name: "" }
    }
}

impl<'a> Iterator for Properties<'a> {
    type Item = (&'a str, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        self.rest =
            self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';' || c == '(');
        let (name, bracket) = split_name(self.rest).unwrap_or((self.name, self.rest));
        let value = bracket.strip_prefix('[')?;
        let mut ends = memchr::memchr_iter(b']', value.as_bytes());
        let end = ends.find(|&at| {
            value[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 0
        })?;
        self.name = name;
        self.rest = &value[end + 1..];
        Some((name, &value[..end]))
    }
}

/// The length of the game that `text` begins with, with its variations. One that is cut off ends where
/// the next begins.
pub(super) fn length(text: &str) -> usize {
    let mut depth = 0_usize;
    let mut is_in_value = false;
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'(' if at > 0
                && begins_game(&text[at..])
                && text[at..]
                    .split(';')
                    .nth(1)
                    .is_some_and(|node| node.contains("GM[") || node.starts_with("FF[")) =>
            {
                return at;
            }
            _ if is_in_value => is_in_value = byte != b']' || is_escaped,
            b'[' => is_in_value = true,
            b'(' => depth += 1,
            b')' if depth <= 1 => return at + 1,
            b')' => depth -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    text.len()
}

/// Reads the `game` that lies in `text`. `turn` moves first in a position that does not say who does.
pub(in crate::notation) fn read(
    game: &str,
    text: Text<'_>,
    turn: Option<Color>,
) -> Result<GameRecord, ParseError> {
    let mut properties = Properties::of(game);
    let mut reader = Reader::default();
    for (name, value) in properties.by_ref().take_while(|_| !text.budget.is_stopped()) {
        reader.add(name, value).map_err(|kind| kind.on(text.line_of(value)))?;
    }
    let rest = properties.rest;
    let word = rest.split_ascii_whitespace().next();
    let word = word.ok_or_else(|| ErrorKind::NotClosed("The game").on(text.line_of(rest)))?;
    if !word.starts_with(')') {
        return Err(ErrorKind::unexpected(word, "a property such as B[f5]").on(text.line_of(rest)));
    }
    let below = after(text.content, game).trim_ascii_start();
    if let Some(next) = find(below).or(split_name(below).map(|_| below)) {
        return Err(ErrorKind::SecondGame.on(text.line_of(next)));
    }
    let record = reader.finish(turn).map_err(|kind| kind.on(text.line_of(game)))?;
    Ok(GameRecord { lines: Some(text.line_of(game)..=text.line_of(rest)), ..record })
}

#[derive(Default)]
struct Reader<'a> {
    /// Whether it is SGF, and whether that has said which game it is of.
    is_sgf: bool,
    is_othello: bool,
    /// GGF's type, such as `8`, `10a` or `s8r20`, or SGF's size.
    kind: &'a str,
    sgf_width: u32,
    has_komi: bool,
    result: &'a str,
    position: Option<(Board, Option<Color>)>,
    setup: Vec<([Point; 2], Option<Color>)>,
    turn: Option<Color>,
    transcript: Transcript,
}

impl<'a> Reader<'a> {
    fn add(&mut self, name: &str, value: &'a str) -> Result<(), ErrorKind> {
        let color = |word| Discs(None).color(Mark::Text(word));
        match name {
            "B" | "W" | "RE" | "TY" if value.contains('[') => {
                return Err(ErrorKind::NotClosed("A property's bracket"));
            }
            "B" | "W" if self.transcript.moves().len() >= MAX_ITEMS => {
                return Err(ErrorKind::TOO_MANY_MOVES);
            }
            "AB" | "AW" | "AE" if self.setup.len() >= MOST_SETUP => {
                return Err(ErrorKind::TooMany { things: "discs to set up", limit: MOST_SETUP });
            }
            "B" | "W" => {
                let square = self.square(value)?;
                self.transcript.push(square, color(name));
            }
            "AB" | "AW" | "AE" | "BO"
                if !self.transcript.moves().is_empty() || self.position.is_some() =>
            {
                return Err(ErrorKind::SecondGame);
            }
            "AB" | "AW" | "AE" => {
                // Two squares are the corners of a rectangle.
                let mut corner = |written| match self.square(written)? {
                    Some(name) if name.rank as usize <= MAX_SIDE => Ok(name.reversi_point()),
                    _ => Err(ErrorKind::unexpected(value, "a square")),
                };
                let (first, last) = value.split_once(':').unwrap_or((value, value));
                let corners = [corner(first)?, corner(last)?];
                self.setup.push((corners, color(&name[1..])));
            }
            "BO" => self.position = Some(parse_position(value)?),
            "GM" if is_any(value.trim(), &["Othello", "Reversi", "2"]) => self.is_othello = true,
            "GM" => {
                return Err(ErrorKind::unexpected(
                    value,
                    "a game of Othello: GM[Othello] or GM[2]",
                ));
            }
            "TY" => self.kind = value,
            "SZ" => (self.kind, self.sgf_width) = (value, sides(value)[1]),
            "PL" if self.transcript.moves().is_empty() => self.turn = color(value),
            "RE" => self.result = value,
            "KM" => self.has_komi = value.contains(|c| matches!(c, '1'..='9')),
            _ => {}
        }
        Ok(())
    }

    /// A move: a name as in GGF, or SGF's two letters for column and row.
    fn square(&mut self, value: &str) -> Result<Option<Name>, ErrorKind> {
        let written = value.split('/').next().unwrap_or(value).trim();
        // On a board that is wide enough, `pa` and `tt` are squares.
        let is_square = matches!((written, self.sgf_width), ("pa" | "ps", 16..) | ("tt", 20..));
        match (parse_move(written).filter(|_| !is_square), written.as_bytes()) {
            (Some(square), _) => Ok(square),
            (None, b"" | b"tt") if !is_square => Ok(None),
            (None, &[col @ b'a'..=b'z', row @ b'a'..=b'z']) => {
                self.is_sgf = true;
                Ok(Name::from_reversi_point(((row - b'a').into(), (col - b'a').into())))
            }
            _ => Err(ErrorKind::unexpected(value, r#"a move such as "f5", or "PA""#)),
        }
    }

    fn finish(self, default_turn: Option<Color>) -> Result<GameRecord, ErrorKind> {
        if self.is_sgf && !self.is_othello {
            return Err(ErrorKind::NothingFound("GM[2], and SGF without it is a game of Go"));
        }
        let has_flag = |flag: char| self.kind.contains([flag, flag.to_ascii_uppercase()]);
        let variant = match has_flag('a') {
            true => Variant::Anti,
            false if self.has_komi || has_flag('k') => Variant::Komi,
            false => Variant::Plain,
        };
        let sides = sides(self.kind);
        let start = match self.position {
            _ if sides == [88; 2] => return Err(ErrorKind::UnsupportedBoard("an octagon".into())),
            Some(position) => Some(position),
            None if sides == [8; 2] && self.setup.is_empty() && self.turn != Some(Color::White) => {
                None
            }
            None => Some((
                set_up(sides, &self.setup)?,
                self.turn.or(self.setup.is_empty().then_some(Color::Black)),
            )),
        };
        let first_mover = self.transcript.first_color();
        let result = RecordedResult::new(
            self.result,
            variant == Variant::Plain && !self.result.contains(':'),
        );
        let record =
            GameRecord { result, variant, transcript: self.transcript, ..GameRecord::default() };
        let Some((board, turn)) = start else { return Ok(record) };
        record.starting_from(board, turn.or(first_mover).or(default_turn))
    }
}

/// The rows and columns in GGF's type or SGF's size, which is `columns:rows` unless the board is square.
fn sides(kind: &str) -> [u32; 2] {
    let side = |text: &str| {
        let digits = text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        digits.map_or(8, |digits| digits.parse().unwrap_or(u32::MAX))
    };
    let (cols, rows) = kind.split_once(':').unwrap_or((kind, kind));
    [side(rows), side(cols)]
}

/// The usual opening, or an empty board if it has none, with the rectangles of `setup` filled or cleared.
fn set_up(
    [rows, cols]: [u32; 2],
    setup: &[([Point; 2], Option<Color>)],
) -> Result<Board, ErrorKind> {
    let unsupported = || {
        ErrorKind::UnsupportedBoard(format!("a board of {rows} × {cols} with no position given"))
    };
    let size = Size::new(rows, cols)
        .filter(|_| rows.max(cols) as usize <= MAX_SIDE)
        .ok_or_else(unsupported)?;
    let opening = Board::opening(size);
    if opening.is_none() && setup.is_empty() {
        return Err(unsupported());
    }
    let mut discs = Vec::from_iter(size.squares().map(|square| opening.as_ref()?.disc(square)));
    let locate = |point: Point| {
        size.locate(point)
            .ok_or_else(|| ErrorKind::unexpected(&point.to_string(), "a disc on the board"))
    };
    for &([first, last], disc) in setup {
        let (first, last) = (locate(first)?, locate(last)?);
        for row in first.row.min(last.row)..=first.row.max(last.row) {
            let [start, end] = [first.col.min(last.col), first.col.max(last.col)]
                .map(|col| (row * cols + col) as usize);
            discs[start..=end].fill(disc);
        }
    }
    Grid::new(cols as usize, discs).map(|grid| Board::from(&grid)).ok_or_else(unsupported)
}

/// A property's value without its escapes.
pub(super) fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut chars = value.chars();
    std::iter::from_fn(|| chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) }))
        .collect()
}
