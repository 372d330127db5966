//! The squares on one line, or in one group of brackets.
//!
//! ```text
//! line = gap (square gap)*  |  gap number number          the second is one bare pair
//! gap  = words, punctuation, and a step's number
//! ```
//!
//! Any words may stand between the squares. What looks like a square that went wrong is an error: a
//! mistyped name, a bracket with three numbers, or a word where all other gaps have none.

use super::gap::Gap;
use super::pair;
use crate::notation::block::{Shape, offers_moves};
use crate::notation::lexer::{Kind, Token, is_any};
use crate::notation::square::Written;
use crate::notation::text::{Line, after};
use crate::notation::{ErrorKind, MAX_ITEMS, ParseError};
use crate::solver::Point;

const SQUARES: &str = r#"squares, all as names such as "a8" or all as (row, col)"#;

/// How squares are written.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Style {
    Names,
    /// In brackets, or after `row` and `col`.
    Pairs,
    #[default]
    Bare,
    /// Three bare numbers, of which the first may be the step's.
    Numbered,
}

/// The number written beside the square at `index` of a line or a list.
#[derive(Clone, Copy)]
pub(super) struct StepNumber {
    pub(super) number: i64,
    pub(super) index: usize,
}

impl StepNumber {
    /// Numbers may count the squares, or only some of them, as in `1. a8 b6 2. c4 d2`.
    pub(super) fn follows(self, before: Self) -> bool {
        [1, self.index as i64 - before.index as i64].contains(&(self.number - before.number))
    }
}

#[derive(Default)]
pub(super) struct Scan<'a> {
    pub(super) squares: Vec<Written>,
    pub(super) style: Style,
    /// The first and the last square as written.
    pub(super) ends: Option<[&'a str; 2]>,
    /// The words before the first square, those before the second too, and all of the line's.
    pub(super) heading: Shape,
    pub(super) opening: Shape,
    pub(super) words: Shape,
    /// Whether an arrow joins the first square to the second, or words do if those are all.
    pub(super) is_joined: bool,
    has_arrow: bool,
    /// How many of the gaps between squares have an arrow.
    pub(super) arrows: usize,
    /// Whether every two squares are a slide. In a path, `<-` may only point to the square before.
    is_of_slides: bool,
    pub(super) steps: Option<[StepNumber; 2]>,
    pub(super) step_error: Option<ParseError>,
    /// What is wrong with the line, if it is a part of the list.
    pub(super) error: Option<ParseError>,
    /// Whether it lists the moves that could be made.
    pub(super) is_offer: bool,
    /// Whether it names the column before the row, as a header may.
    pub(super) has_col_first: Option<bool>,
    pub(super) has_number: bool,
    /// A square in the heading, as in `Tour from a1: …`, and the text after that heading.
    pub(super) in_heading: Option<(Written, &'a str)>,
    gap: Gap<'a>,
    /// How many gaps between squares have words or numbers, and the first of those.
    odd_gaps: usize,
    first_odd: Option<&'a str>,
    first_name: Option<&'a str>,
}

impl<'a> Scan<'a> {
    /// `bare` is how many squares a line of nothing but numbers has: two of slides, and otherwise one.
    pub(super) fn of(line: Line<'a>, bare: usize) -> Self {
        let mut scan = Self::read(line, true, bare);
        if let Some(name) = scan.first_name.filter(|_| scan.style != Style::Names) {
            // Beside pairs, a name is one of the words, as in `Move 1: a8 (0, 0)`.
            scan = Self::read(line, false, bare);
            let is_lone = scan.words == Shape::WORDLESS.with(name) && !scan.has_number;
            if is_lone || (scan.squares.len() > 2 && scan.odd_gaps == 0) {
                scan.fail(line, ErrorKind::unexpected(name, SQUARES), name);
            }
        }
        if let Some((square, rest)) = scan.in_heading.filter(|_| scan.squares.len() > 3) {
            let list = Self::read(Line { text: rest, ..line }, scan.style == Style::Names, bare);
            if list.squares.len() > 2 {
                return Self {
                    heading: scan.heading,
                    opening: scan.heading,
                    in_heading: Some((square, rest)),
                    ..list
                };
            }
        }
        Self { in_heading: None, ..scan }
    }

    fn read(line: Line<'a>, reads_names: bool, bare: usize) -> Self {
        let mut scan = Self { is_of_slides: bare == 2, ..Self::default() };
        let mut pieces = line.pieces();
        let mut depth = 0_usize;
        let mut previous = "";
        // The end of some numbers in a row that are known to be no pair.
        let mut joined_until = 0;
        while let Some(token) = pieces.next().filter(|_| scan.squares.len() <= MAX_ITEMS) {
            let mut pair = None;
            match token.kind {
                Kind::Name(name) if reads_names => {
                    scan.first_name.get_or_insert(token.text);
                    scan.push(line, Written::Named(name), Style::Names, token.text);
                    continue;
                }
                Kind::Open => match pair::bracketed(token, &mut pieces) {
                    Some(Ok(point)) => pair = Some((point, Style::Pairs)),
                    Some(Err(kind)) => scan.fail(line, kind, token.text),
                    None => depth += 1,
                },
                Kind::Close => depth = depth.saturating_sub(1),
                Kind::Word => {
                    pair = pair::labelled(token, &mut pieces).map(|point| (point, Style::Pairs));
                    scan.is_offer |=
                        offers_moves(std::mem::replace(&mut previous, token.text), token.text);
                    if token.text.len() > 1 && pair::is_axis(token.text) {
                        scan.has_col_first.get_or_insert(pair::heads_columns(token.text));
                    }
                }
                Kind::Number(_) if joined_until > 0 => joined_until -= 1,
                Kind::Number(row) => match pair::joined(line.text, token, &pieces) {
                    (2, last @ Token { kind: Kind::Number(col), .. }, rest)
                        if !pair::is_in_date(line.text, token, last) =>
                    {
                        pair = Some((Point::new(row, col), Style::Bare));
                        pieces = rest;
                    }
                    (count, ..) => joined_until = count - 1,
                },
                Kind::Colon if depth == 0 && scan.in_heading.is_none() && scan.gap.numbers == 0 => {
                    let is_heading = scan.heading != Shape::WORDLESS && scan.squares.len() <= 2;
                    let square = scan.squares.first().filter(|_| is_heading);
                    scan.in_heading = square.map(|&square| (square, after(line.text, token.text)));
                }
                Kind::Symbol
                    if depth > 0
                        && !scan.squares.is_empty()
                        && scan.gap.first.is_none()
                        && after(line.text, token.text).starts_with("..") =>
                {
                    scan.fail(line, ErrorKind::Abridged, token.text)
                }
                _ => {}
            }
            match pair {
                Some((point, style)) => scan.push(line, Written::At(point), style, token.text),
                None => scan.gap.add(token),
            }
        }
        scan.finish(line, bare);
        scan
    }

    fn fail(&mut self, line: Line<'a>, kind: ErrorKind, at: &str) {
        self.error.get_or_insert_with(|| kind.on(line.number_of(at)));
    }

    fn push(&mut self, line: Line<'a>, square: Written, style: Style, text: &'a str) {
        let gap = std::mem::take(&mut self.gap);
        let index = self.squares.len();
        match index {
            0 => {
                self.heading = gap.words;
                self.opening = gap.words;
            }
            1 => {
                self.opening = self.opening.and(gap.words);
                self.has_arrow = gap.has_arrow;
                self.is_joined = gap.has_words() || gap.has_arrow;
            }
            _ => self.is_joined = self.has_arrow,
        }
        self.arrows += usize::from(index > 0 && gap.has_arrow);
        if index > 0 && gap.first.is_some() {
            self.odd_gaps += 1;
            self.first_odd = self.first_odd.or(gap.first);
        }
        // A heading's number is a step's only on a line of one or two squares, which shows later.
        if index == 2 && self.heading != Shape::WORDLESS {
            self.steps = self.steps.filter(|[_, last]| last.index > 0).map(|[_, last]| [last; 2]);
            self.step_error = None;
        }
        self.end_gap(line, gap, style, index);
        self.style = if index == 0 || style != Style::Names { style } else { self.style };
        self.ends = Some([self.ends.map_or(text, |[first, _]| first), text]);
        self.squares.push(square);
        // A move may have its end first, as in `to b1 from b2` and `b1 <- b2`.
        let is_origin = match gap.first {
            Some(word) => is_any(word, &["from"]),
            None => gap.points_back && self.is_of_slides,
        };
        if is_origin && index % 2 == 1 {
            self.squares.swap(index - 1, index);
        }
    }

    /// Takes note of a `gap`, whose number would be that of the square at `index`.
    fn end_gap(&mut self, line: Line<'a>, gap: Gap<'a>, style: Style, index: usize) {
        self.words = self.words.and(gap.words);
        self.has_number |= gap.numbers > 0;
        if let Some(word) = gap.mistyped.filter(|_| style == Style::Names && !gap.has_words()) {
            self.fail(line, ErrorKind::unexpected(word, SQUARES), word);
        }
        let Some(step) = gap.step().map(|number| StepNumber { number, index }) else { return };
        if self.steps.is_some_and(|[_, last]| !step.follows(last)) && self.step_error.is_none() {
            let number = line.number_of(gap.first.unwrap_or(line.text));
            self.step_error = Some(ErrorKind::StepOutOfOrder(step.number).on(number));
        }
        self.steps = Some([self.steps.map_or(step, |[first, _]| first), step]);
    }

    fn finish(&mut self, line: Line<'a>, bare: usize) {
        if self.squares.is_empty() {
            self.take_bare(line, bare);
        }
        let mut gap = self.gap;
        let count = self.squares.len();
        let is_regular = self.odd_gaps == 0 && count > 1;
        let is_stray_number =
            !gap.has_words() && self.steps.is_none() && gap.step() != Some(count as i64);
        let odd = match gap.first {
            _ if 4 * self.odd_gaps < count.saturating_sub(1) && self.odd_gaps > 0 => self.first_odd,
            Some(word) if is_regular && (is_stray_number || (gap.has_arrow && count > 2)) => {
                Some(word)
            }
            _ => None,
        };
        if let Some(word) = odd {
            self.fail(line, ErrorKind::unexpected(word, SQUARES), word);
        }
        if count > MAX_ITEMS {
            self.error = Some(ErrorKind::TOO_MANY_SQUARES.into());
        }
        // Only a lone square may have its number after it.
        let has_number = gap.numbers > 0;
        gap.numbers *= usize::from(count == 1 && self.steps.is_none());
        self.end_gap(line, gap, if count == 0 { Style::Names } else { self.style }, 0);
        self.has_number |= has_number;
    }

    /// Takes the numbers that end a line for `count` pairs, if they are as many.
    fn take_bare(&mut self, line: Line<'a>, count: usize) {
        let gap = self.gap;
        let is_numbered = gap.run == 2 * count + 1;
        if (gap.run != 2 * count && !is_numbered)
            || (gap.has_symbol && !gap.has_words())
            || self.error.is_some()
        {
            return;
        }
        let [.., step, _, _] = gap.latest;
        self.gap =
            Gap { numbers: gap.numbers - 2 * count, latest: [step; 4], mistyped: None, ..gap };
        let has_dot = gap.first.is_some_and(|first| first.ends_with('.'))
            && !line.text.trim_ascii_end().ends_with('.');
        let style = if is_numbered && !has_dot { Style::Numbered } else { Style::Bare };
        for &[row, col] in gap.latest[4 - 2 * count..].as_chunks().0 {
            self.push(line, Written::At(Point::new(row, col)), style, line.text);
        }
    }
}
