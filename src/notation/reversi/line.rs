//! The moves on one line of a transcript, and the words around them.

use super::marks::{Discs, Mark};
use super::movetext::TOO_MANY;
use super::pgn::Item;
use super::transcript::Transcript;
use crate::notation::block::{Shape, offers_moves};
use crate::notation::error::quote;
use crate::notation::lexer::{is_any, resembles_name};
use crate::notation::square::Name;
use crate::notation::text::Line;
use crate::notation::{ErrorKind, MAX_ITEMS, ParseError};
use crate::solver::reversi::Color;

const MOVE: &str = r#"a square such as "f5", or "pass""#;
/// `P1` and `P2`, which are squares only on a board of 16 columns or more.
const PLAYERS: [[Option<Name>; 1]; 2] =
    [[Some(Name { file: 15, rank: 1 })], [Some(Name { file: 15, rank: 2 })]];

pub(super) fn unexpected(word: &str) -> ErrorKind {
    ErrorKind::unexpected(word, MOVE)
}

/// What one line has.
#[derive(Default)]
pub(super) struct Scan<'a> {
    pub(super) transcript: Transcript,
    pub(super) has_square: bool,
    /// How many items there are, the first word, and the move's number that begins the line.
    pub(super) count: usize,
    pub(super) first_word: Option<&'a str>,
    pub(super) number: Option<&'a str>,
    /// The words before the first move.
    pub(super) heading: Shape,
    previous_word: &'a str,
    /// Whether a word or a colour with a colon comes before the first move, as in `Move:` or `White:`.
    pub(super) is_prompt: bool,
    /// Whether its squares are no moves, but ones that could be played or that were flipped.
    pub(super) is_aside: bool,
    has_denial: bool,
    is_remark: bool,
    /// What has come since the last move: a colour or a sign, a number, and a name that went wrong.
    color: Option<Color>,
    sign: Option<Color>,
    loose_number: Option<&'a str>,
    pub(super) mistyped: Option<&'a str>,
    /// The colour that its sign gives each move.
    signs: Vec<Option<Color>>,
    pub(super) score: Option<&'a str>,
    error: Option<ErrorKind>,
}

impl<'a> Scan<'a> {
    /// Makes it ready for the next line, and keeps the room that it has for moves.
    pub(super) fn clear(&mut self) {
        self.transcript.clear();
        *self = Self { transcript: std::mem::take(&mut self.transcript), ..Self::default() };
    }

    /// Whether it has a square, or a pass that is no word of prose and no rule.
    pub(super) fn has_moves(&self, line: Line<'_>) -> bool {
        let is_pass = !self.transcript.moves().is_empty()
            && self.heading == Shape::WORDLESS
            && self.error.is_none();
        self.has_square || (is_pass && !self.is_remark && !line.text.contains("---"))
    }

    /// Whether the next line has the squares of an aside. `Enter a valid move:` asks for a move.
    pub(super) fn heads_aside(&self, line: Line<'_>) -> bool {
        let text = line.text.trim_ascii_end();
        let has_choice = || line.words().any(|word| is_any(word, &["options", "choices", "can"]));
        !self.has_square
            && (text.ends_with(':') || text.ends_with("moves"))
            && !is_any(self.previous_word, &["move"])
            && (self.is_aside || has_choice())
    }

    pub(super) fn is_only_score(&self) -> bool {
        self.score.is_some() && self.count == 1
    }

    fn fail(&mut self, kind: impl FnOnce() -> ErrorKind) {
        self.error.get_or_insert_with(kind);
    }

    pub(super) fn add(&mut self, item: Item<'a>) -> Result<(), ParseError> {
        self.count += 1;
        // In `Turn no 1` it denies nothing.
        self.has_denial &= !matches!(item, Item::Number(_));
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
            // The square was a part of the heading, as in `Table b2: f5 d6` and `P1: f5`.
            Item::Symbol(':')
                if (may_have_remark || PLAYERS.iter().any(|it| self.transcript.moves() == it))
                    && !self.transcript.has_colors()
                    && !self.is_prompt =>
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
        self.has_denial |= is_any(word, &["no"]);
        let previous = std::mem::replace(&mut self.previous_word, word);
        self.is_aside |= (offers_moves(previous, word) && !self.has_denial)
            || (self.count == 1 && is_any(word, &["flipped"]));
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
    pub(super) fn finish(&mut self) -> Option<ErrorKind> {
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
