//! Finding the moves of a game among the lines of a transcript or of PGN.
//!
//! ```text
//! line = heading? (number? colour? move)+ score?
//! ```
//!
//! Lines with the same heading join, and so do those with none. A colour or the word `moves` is no
//! heading. After a line's first move, any other word is a mistake, unless it is a remark on a single
//! move, as in `Black plays f5 and flips e5`.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::marks::{Discs, Mark};
use super::pgn::{Item, Lexer};
use super::transcript::Transcript;
use crate::notation::block::{self, Block, Shape, offers_moves};
use crate::notation::error::quote;
use crate::notation::lexer::{is_any, resembles_name};
use crate::notation::square::Name;
use crate::notation::text::{Line, Lines, split_line};
use crate::notation::{ErrorKind, MAX_ITEMS, ParseError};
use crate::solver::reversi::Color;

pub(super) const TOO_MANY: ErrorKind = ErrorKind::TooMany { things: "moves", limit: MAX_ITEMS };
const MOVE: &str = r#"a square such as "f5", or "pass""#;
/// A line of this many moves is a game of its own.
const WHOLE_GAME: usize = 50;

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
    heading: Shape,
    transcript: Transcript,
    lines: Option<RangeInclusive<u32>>,
    line_count: usize,
    opening_lines: usize,
    score: Option<&'a str>,
    error: Option<ParseError>,
}

pub(super) fn read(lines: Lines<'_>, context: Context) -> Result<Movetext<'_>, ParseError> {
    let mut found = Movetext::default();
    let mut groups: Vec<Group<'_>> = Vec::new();
    let mut by_shape = HashMap::new();
    let mut latest: Option<usize> = None;
    let mut is_numbered = false;
    let mut is_offered = false;
    let mut total = 0;
    let mut lexer = Lexer::new(lines.rest, lines.number);
    while !lexer.rest.is_empty() && !lines.budget.is_stopped() {
        let line = Line::new(split_line(lexer.rest).0, lexer.line, lines.budget);
        let mut scan = Scan::default();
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
        let is_skipped =
            std::mem::replace(&mut is_offered, scan.is_offer && !scan.has_square) || scan.is_offer;
        let is_headed = scan.heading != Shape::WORDLESS || scan.is_prompt;
        if is_skipped || (context == Context::AfterBoard && is_headed) {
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
        let known = if groups.len() == 1 && groups[0].heading == shape {
            Some(0)
        } else {
            by_shape.get(&shape).copied()
        };
        let index = known.or(latest.filter(goes_on)).unwrap_or(groups.len());
        if must_join && latest.map_or(shape != Shape::WORDLESS, |latest| latest != index) {
            return Err(unexpected(scan.first_word.unwrap_or(line.text)).on(line.number));
        }
        if index == groups.len() {
            by_shape.extend(
                groups
                    .first()
                    .map(|first| [(first.heading, 0), (shape, index)])
                    .into_iter()
                    .flatten(),
            );
            groups.push(Group { heading: shape, ..Group::default() });
        }
        total += scan.transcript.moves().len();
        if total > MAX_ITEMS || groups.len() > Shape::LIMIT {
            return Err(if total > MAX_ITEMS { TOO_MANY } else { Shape::TOO_MANY }.into());
        }
        is_numbered |= scan.number.is_some();
        latest = Some(index);
        groups[index].add(scan, line.number);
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
    let contradicts = |other: &Block<usize>, chosen: &Block<usize>| {
        let is_among =
            chosen.lines.contains(other.lines.start()) && 2 * other.count >= chosen.count;
        let squares = |index: usize| groups[index].transcript.moves().iter().flatten();
        let begins = || matches!((&other.content, &chosen.content), (&Ok(part), &Ok(game)) if squares(part).zip(squares(game)).all(|(a, b)| a == b));
        (other.is_over_half_of(chosen) || is_among) && !begins()
    };
    let chosen = block::choose(find, |block| block.count, contradicts, "games")?;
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
    fn add(&mut self, mut scan: Scan<'a>, line: u32) {
        let moves = scan.transcript.moves();
        let is_opening = |name: &Name| {
            ["d3", "c4", "f5", "e6"]
                .iter()
                .any(|it| Name::split(it).is_some_and(|it| it.0 == *name))
        };
        let opens = moves.len() > 1 && moves[0].as_ref().is_some_and(is_opening);
        let restarts = scan.number == Some("1.") && self.line_count > 0;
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
        self.transcript.append(scan.transcript);
    }
}

fn unexpected(word: &str) -> ErrorKind {
    ErrorKind::unexpected(word, MOVE)
}

/// What one line has.
#[derive(Default)]
struct Scan<'a> {
    transcript: Transcript,
    has_square: bool,
    /// How many items there are, the first word, and the move's number that begins the line.
    count: usize,
    first_word: Option<&'a str>,
    number: Option<&'a str>,
    /// The words before the first move.
    heading: Shape,
    previous_word: &'a str,
    /// Whether a word or a colour with a colon comes before the first move, as in `Move:` or `White:`.
    is_prompt: bool,
    is_offer: bool,
    is_remark: bool,
    /// What has come since the last move: a colour or a sign, a number, and a name that went wrong.
    color: Option<Color>,
    sign: Option<Color>,
    loose_number: Option<&'a str>,
    mistyped: Option<&'a str>,
    /// The colour that its sign gives each move.
    signs: Vec<Option<Color>>,
    score: Option<&'a str>,
    error: Option<ErrorKind>,
}

impl<'a> Scan<'a> {
    /// Whether it has a square, or a pass that is no word of prose and no rule.
    fn has_moves(&self, line: Line<'_>) -> bool {
        let is_pass = !self.transcript.moves().is_empty()
            && self.heading == Shape::WORDLESS
            && self.error.is_none();
        self.has_square || (is_pass && !self.is_remark && !line.text.contains("---"))
    }

    fn is_only_score(&self) -> bool {
        self.score.is_some() && self.count == 1
    }

    fn fail(&mut self, kind: impl FnOnce() -> ErrorKind) {
        self.error.get_or_insert_with(kind);
    }

    fn add(&mut self, item: Item<'a>) -> Result<(), ParseError> {
        self.count += 1;
        let has_begun = !self.transcript.moves().is_empty();
        // A single move that has been introduced may have anything after it, but for another player's.
        let is_introduced = self.heading != Shape::WORDLESS || self.transcript.has_colors();
        let may_have_remark = self.transcript.moves().len() == 1 && is_introduced;
        match item {
            Item::Move(Some(name))
                if self.is_remark && (self.color.is_some() || !self.transcript.has_colors()) =>
            {
                let word = if self.previous_word.is_empty() {
                    &name.to_string()
                } else {
                    self.previous_word
                };
                self.fail(|| unexpected(word));
            }
            Item::Move(square) if !self.is_remark => self.add_move(square)?,
            Item::Word(word) => self.add_word(word, has_begun, may_have_remark),
            Item::Number(number) if self.count == 1 => {
                self.number = Some(number).filter(|it| it.ends_with(['.', ')']))
            }
            Item::Number(number) if has_begun && !may_have_remark => {
                if let Some(earlier) = self.loose_number.replace(number) {
                    self.fail(|| unexpected(earlier));
                }
            }
            Item::Score(score) if !may_have_remark => self.score = Some(score),
            Item::Symbol(sign @ ('+' | '-')) => {
                self.sign = Some(if sign == '+' { Color::Black } else { Color::White })
            }
            Item::Symbol('@') if self.previous_word == "P" => self.fail(|| ErrorKind::DropNotation),
            Item::Symbol('(') if may_have_remark => self.is_remark = true,
            Item::Symbol('(') if has_begun || self.count == 1 => {
                self.fail(|| ErrorKind::Variation(quote("(")))
            }
            // The square was a part of the heading, as in `Table b2: f5 d6`.
            Item::Symbol(':')
                if may_have_remark && !self.transcript.has_colors() && !self.is_prompt =>
            {
                *self = Self {
                    heading: self.heading,
                    count: self.count,
                    is_prompt: true,
                    ..Self::default()
                };
            }
            Item::Symbol(':' | '=') if !has_begun => {
                self.is_prompt |= !self.previous_word.eq_ignore_ascii_case("moves")
                    && !self.previous_word.is_empty();
                self.mistyped.take_if(|word| word.len() == 1);
            }
            _ => {}
        }
        Ok(())
    }

    fn add_word(&mut self, word: &'a str, has_begun: bool, may_have_remark: bool) {
        self.is_offer |= offers_moves(std::mem::replace(&mut self.previous_word, word), word);
        let is_spoilt_run = || {
            word.as_bytes()
                .array_windows()
                .filter(|&&[file, rank]| matches!((file | 0x20, rank), (b'a'..=b'h', b'1'..=b'8')))
                .count()
                * 3
                > word.len()
        };
        if let Some(color) = Discs(None).color(Mark::Text(word)) {
            // Two colours name neither, as in `Black vs White`.
            self.color = Some(color).filter(|_| has_begun || self.color.is_none());
        } else if is_any(word, &["move", "moves"]) {
        } else if may_have_remark {
            self.is_remark = true;
        } else if has_begun {
            self.fail(|| unexpected(word));
        } else if resembles_name(word) || is_spoilt_run() {
            self.mistyped = Some(word).filter(|_| self.heading == Shape::WORDLESS);
        } else {
            self.first_word.get_or_insert(word);
            self.heading = self.heading.with(word);
            self.mistyped = None;
        }
    }

    fn add_move(&mut self, square: Option<Name>) -> Result<(), ParseError> {
        if self.transcript.moves().len() > MAX_ITEMS {
            return Err(TOO_MANY.into());
        }
        if let Some(word) = self.mistyped.take() {
            self.fail(|| unexpected(word));
        }
        if self.score.take().is_some() && self.has_square {
            self.fail(|| ErrorKind::SecondGame);
        }
        self.loose_number = None;
        self.has_square |= square.is_some();
        if self.sign.is_some() && self.signs.len() == self.transcript.moves().len() {
            self.signs.push(self.sign.take());
        }
        self.transcript.push(square, self.color.take());
        Ok(())
    }

    /// Settles the colours of the moves, and gives what is wrong with the line.
    fn finish(&mut self) -> Option<ErrorKind> {
        // A dash may as well part two moves, so signs are colours only if there is a plus among them.
        if self.signs.len() == self.transcript.moves().len()
            && self.signs.contains(&Some(Color::Black))
        {
            self.transcript.set_colors(std::mem::take(&mut self.signs));
        }
        self.transcript.keep_colors_if_complete();
        let loose_color = self
            .color
            .filter(|_| self.previous_word.len() == 1 && !self.is_remark)
            .map(|_| self.previous_word);
        let loose = self.loose_number.filter(|number| !number.ends_with('.')).or(loose_color);
        self.error.take().or(loose.map(unexpected))
    }
}
