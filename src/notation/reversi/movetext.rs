//! Finding the moves of a game among the lines of a transcript or of PGN.
//!
//! ```text
//! line = heading? (number? colour? move)+ score?
//! ```
//!
//! Lines with the same heading join, and so do those with none. A colour or the word `moves` is no
//! heading. After a line's first move, any other word is a mistake, unless it is a remark on a single
//! move, as in `Black plays f5 and flips e5`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::line::{Scan, unexpected};
use super::pgn::{self, Item, Lexer};
use super::transcript::Transcript;
use crate::notation::block::{self, Block, Shape};
use crate::notation::square::Name;
use crate::notation::text::{Line, Lines, split_line};
use crate::notation::{ErrorKind, MAX_ITEMS, ParseError};

pub(super) const TOO_MANY: ErrorKind = ErrorKind::TooMany { things: "moves", limit: MAX_ITEMS };
/// A line of this many moves is a game of its own.
const WHOLE_GAME: usize = 50;
/// The moves that the usual opening allows: d3, c4, f5 and e6.
const FIRST_MOVES: [Name; 4] = [
    Name { file: 3, rank: 3 },
    Name { file: 2, rank: 4 },
    Name { file: 5, rank: 5 },
    Name { file: 4, rank: 6 },
];

/// Where the text stands. Under a board, only moves headed by nothing or by `Moves:` are played.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Context {
    Alone,
    AfterBoard,
}

#[derive(Default)]
pub(super) struct Movetext<'a> {
    pub(super) transcript: Transcript,
    /// The first and last line that have its moves.
    pub(super) lines: Option<RangeInclusive<u32>>,
    /// The values of the tags that bear on the verdict, and the closing score.
    pub(super) result: Option<&'a str>,
    pub(super) fen: Option<&'a str>,
    pub(super) termination: Option<&'a str>,
    pub(super) score: Option<&'a str>,
    /// Whether there are several lines, and each begins as a game from the usual opening does.
    pub(super) has_game_on_each_line: bool,
    /// Whether each move has a line of its own, and whether any line has only chatter.
    pub(super) is_one_a_line: bool,
    pub(super) has_chatter: bool,
}

/// The lines of one shape.
#[derive(Clone, Default)]
struct Group<'a> {
    transcript: Transcript,
    lines: Option<RangeInclusive<u32>>,
    line_count: usize,
    opening_lines: usize,
    /// The move's number that begins its latest line.
    number: Option<&'a str>,
    score: Option<&'a str>,
    error: Option<ParseError>,
}

pub(super) fn read(lines: Lines<'_>, context: Context) -> Result<Movetext<'_>, ParseError> {
    let mut found = Movetext::default();
    let mut groups: Vec<Group<'_>> = Vec::new();
    let mut by_shape = BTreeMap::new();
    let mut latest: Option<usize> = None;
    let mut is_numbered = false;
    let mut follows_aside = false;
    let mut total = 0;
    let mut lexer = Lexer::new(lines.rest, lines.number);
    let mut scan = Scan::default();
    while !lexer.rest.is_empty() && !lines.budget.is_stopped() {
        let line = Line::new(split_line(lexer.rest).0, lexer.line, lines.budget);
        scan.clear();
        for item in lexer.rest_of_line(lines.budget) {
            match item {
                Item::Tag { .. } if total > 0 || scan.has_square => {
                    return Err(ErrorKind::SecondGame.on(line.number));
                }
                Item::Tag { name, value } => found.add_tag(name, value),
                Item::Unclosed(what) if context == Context::Alone => {
                    return Err(ErrorKind::NotClosed(what).on(line.number));
                }
                item => scan.add(item)?,
            }
        }
        let is_headed = scan.heading != Shape::WORDLESS || scan.is_prompt;
        let is_played = is_headed && scan.transcript.moves().len() == 1;
        let is_skipped = scan.is_aside || (follows_aside && !is_played);
        if !line.is_blank() {
            follows_aside = scan.heads_aside(line);
        }
        if is_skipped || (context == Context::AfterBoard && is_headed) {
            found.has_chatter |= scan.has_square;
            continue;
        }
        // In a numbered game, a line with a number is a part of it, whatever else it has.
        let must_join = scan.number.is_some() && (is_numbered || lexer.has_tags);
        if !scan.has_moves(line) {
            let mistake = scan.mistyped.or(scan.first_word.filter(|_| must_join));
            match (mistake, latest.map(|index| &mut groups[index])) {
                (Some(word), Some(group)) => {
                    group.error.get_or_insert(unexpected(word).on(line.number));
                }
                (Some(word), None) if must_join || word.len() > 4 => {
                    return Err(unexpected(word).on(line.number));
                }
                (None, Some(group)) if scan.is_only_score() => group.score = scan.score,
                _ => found.has_chatter |= scan.count > usize::from(scan.score == Some("*")),
            }
            continue;
        }
        let shape = scan.heading.with(line.prefix());
        // Moves may go on under a heading, unless they begin anew.
        let goes_on = |&index: &usize| {
            let moves = groups[index].transcript.moves();
            shape == Shape::WORDLESS
                && moves.len() > 1
                && moves.first() != scan.transcript.moves().first()
        };
        let index =
            by_shape.get(&shape).copied().or(latest.filter(goes_on)).unwrap_or(groups.len());
        if must_join && latest.map_or(shape != Shape::WORDLESS, |latest| latest != index) {
            return Err(unexpected(scan.first_word.unwrap_or(line.text)).on(line.number));
        }
        if index == groups.len() {
            if index == Shape::LIMIT {
                return Err(Shape::TOO_MANY.into());
            }
            by_shape.insert(shape, index);
            groups.push(Group::default());
        }
        total += scan.transcript.moves().len();
        if total > MAX_ITEMS {
            return Err(TOO_MANY.into());
        }
        is_numbered |= scan.number.is_some();
        latest = Some(index);
        groups[index].add(&mut scan, line.number);
    }
    let Some(group) = choose(groups)? else { return Ok(found) };
    Ok(Movetext {
        has_game_on_each_line: group.line_count > 1 && group.opening_lines == group.line_count,
        is_one_a_line: group.line_count == group.transcript.moves().len(),
        transcript: group.transcript,
        lines: group.lines,
        score: group.score,
        ..found
    })
}

/// The group with the most moves. Another with more than half as many, or with half as many among its
/// lines, must be a beginning of it.
fn choose(mut groups: Vec<Group<'_>>) -> Result<Option<Group<'_>>, ParseError> {
    let find = |visit: &mut dyn FnMut(Block<usize>)| {
        for (index, group) in groups.iter().enumerate() {
            let content = group.error.clone().map_or(Ok(index), Err);
            visit(Block {
                lines: group.lines.clone().unwrap_or(0..=0),
                count: group.transcript.moves().len(),
                content,
            });
        }
    };
    let conflict = |other: &Block<usize>, chosen: &Block<usize>| {
        let is_among =
            chosen.lines.contains(other.lines.start()) && 2 * other.count >= chosen.count;
        let squares = |index: usize| groups[index].transcript.moves().iter().flatten();
        let begins = || match (&other.content, &chosen.content) {
            (&Ok(part), &Ok(game)) => squares(part).zip(squares(game)).all(|(a, b)| a == b),
            _ => false,
        };
        let is_rival = (other.is_over_half_of(chosen) || is_among) && !begins();
        is_rival.then(|| other.differs_from(chosen, "games"))
    };
    let chosen = block::choose(find, |block| block.count, conflict)?;
    chosen.map(|block| Ok(groups.swap_remove(block.content?))).transpose()
}

impl<'a> Movetext<'a> {
    fn add_tag(&mut self, name: &str, value: &'a str) {
        for (tag, field) in [
            ("Result", &mut self.result),
            ("FEN", &mut self.fen),
            ("Termination", &mut self.termination),
        ] {
            if name.eq_ignore_ascii_case(tag) {
                *field = Some(value);
            }
        }
    }
}

impl<'a> Group<'a> {
    fn add(&mut self, scan: &mut Scan<'a>, line: u32) {
        let moves = scan.transcript.moves();
        let opens = moves.len() > 1 && moves[0].is_some_and(|name| FIRST_MOVES.contains(&name));
        let previous = std::mem::replace(&mut self.number, scan.number);
        let restarts =
            self.line_count > 0 && scan.number.is_some_and(|it| pgn::is_first_number(it, previous));
        let follows_game = opens && moves.len().min(self.transcript.moves().len()) >= WHOLE_GAME;
        let second_game =
            (self.score.is_some() || restarts || follows_game).then_some(ErrorKind::SecondGame);
        if let Some(kind) = second_game.or(scan.finish()) {
            self.error.get_or_insert(kind.on(line));
        }
        self.lines = Some(self.lines.as_ref().map_or(line, |lines| *lines.start())..=line);
        self.line_count += 1;
        self.opening_lines += usize::from(opens);
        self.score = scan.score;
        self.transcript.append(&mut scan.transcript);
    }
}
