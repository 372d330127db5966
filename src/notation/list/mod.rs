//! Finding lists of squares: a knight's path, where rooks stand, or their slides.
//!
//! Each [`line`] is scanned for squares, and lines of one shape join, across blank lines and chatter.
//! Lines have one shape if they write squares in the same style and have the same words. It forgives:
//! - other words on a line that has the next step's number, or none on one that goes on from a heading;
//! - a first square that stands alone on the line above, as in `Starting at (0, 0)`;
//! - one move a line, each beginning where the one before ended.

mod line;
mod pair;
mod places;
mod span;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use self::line::{Scan, StepNumber, Style, TOO_MANY};
pub use self::places::parse_places;
pub(super) use self::span::{LEAST_SQUARES, Span};
use super::block::{Block, Shape};
use super::grid::Table;
use super::lexer::NULLS;
use super::square::Written;
use super::text::{Line, Lines, whole_number};
use super::{BLANK, ErrorKind, MAX_ITEMS, ParseError};
use crate::solver::{Point, Size};

/// What a list is of.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// A path, on a board of this size if that is known, with so many holes.
    Path(Option<Size>, usize),
    Rooks,
    Slides,
}

pub(super) struct List {
    pub(super) squares: Vec<Written>,
    pub(super) span: Span,
    /// The number that the text gives the first square, if it numbers them all.
    pub(super) first_number: Option<i64>,
    /// Whether every line has two squares or, of slides, arrows between them.
    pub(super) is_in_twos: bool,
    lines: RangeInclusive<u32>,
    style: Style,
    last_step: Option<StepNumber>,
    /// The words of its latest line.
    words: Shape,
    is_chain: bool,
    /// A square that stood alone before it, and on which line.
    lone: Option<(Written, u32)>,
    error: Option<ParseError>,
    /// A whole list that came before it in the same shape. They are one, unless this is whole too.
    held: Option<Box<List>>,
}

/// Whether `table` is rather a list of pairs, perhaps each after its step's number.
pub(super) fn is_list(table: &Table<'_>) -> bool {
    let scan = Scan::of(table.last_row, 1);
    let count = scan.squares.len();
    let has_pairs = scan.error.is_none() && count > 0;
    // Blanks may cut a row of comma-separated cells into what look like pairs.
    let has_blanks = || table.cells.as_ref().is_ok_and(|grid| grid.cells().contains(&BLANK));
    let is_cut_row = || 3 * count < table.width || (table.height > 1 && has_blanks());
    match scan.style {
        _ if table.header.is_some_and(|header| header.has_letters) => false,
        Style::Numbered => table.height > 3 && table.is_numbered,
        Style::Pairs | Style::Bare if table.width == 2 => count > 0,
        Style::Bare if table.width > 2 * count && is_cut_row() => false,
        Style::Pairs | Style::Bare => has_pairs,
        Style::Names => false,
    }
}

/// The squares of a line that begins with `Holes:`, as text pictures have.
pub(super) fn holes(line: Line<'_>) -> Option<Result<Vec<Written>, ParseError>> {
    let scan = Scan::of(line.part(line.text.trim_ascii_start().strip_prefix("Holes:")?), 1);
    Some(scan.error.map_or(Ok(scan.squares), Err))
}

/// The error for a `line` above bare pairs that may be the first of them, as `,0` and `NaN 2` may.
fn damaged_pair(line: Line<'_>) -> Option<ParseError> {
    let text = line.text.trim_ascii();
    let has_gap = text.contains([',', ';', '\t']) || line.words().any(|word| NULLS.contains(&word));
    let has_number = line.words().any(|word| whole_number(word).is_some());
    let is_short = line.words().nth(3).is_none() && !text.contains([':', '=']);
    (has_gap && has_number && is_short)
        .then(|| ErrorKind::unexpected(text, "a square like those below").on(line.number))
}

/// Hands each list of `lines` to `visit`.
pub(super) fn find(lines: Lines<'_>, purpose: Purpose, visit: &mut dyn FnMut(Block<List>)) {
    let mut finder = Finder {
        purpose,
        lists: Vec::new(),
        by_shape: HashMap::new(),
        latest: None,
        total: 0,
        visit,
    };
    let bare = if matches!(purpose, Purpose::Slides) { 2 } else { 1 };
    let mut is_col_first = false;
    let mut is_offered = false;
    let mut previous: Option<Line<'_>> = None;
    for line in lines.groups().filter(|line| !line.is_blank()) {
        let mut scan = Scan::of(line, bare);
        let is_skipped =
            is_offered || scan.is_offer || line.text.trim_ascii_start().starts_with("Holes:");
        is_offered =
            scan.is_offer && scan.squares.is_empty() && line.text.trim_ascii_end().ends_with(':');
        let above = previous.replace(line);
        if is_skipped {
            continue;
        }
        if scan.squares.is_empty() {
            is_col_first = scan.has_col_first.unwrap_or(is_col_first);
        } else if is_col_first && matches!(scan.style, Style::Bare | Style::Numbered) {
            for square in &mut scan.squares {
                if let Written::At(Point { row, col }) = square {
                    std::mem::swap(row, col);
                }
            }
        }
        if let Err(kind) = finder.add(line, scan, above) {
            let content = Err(kind.into());
            return (finder.visit)(Block {
                lines: line.number..=line.number,
                count: usize::MAX / 2,
                content,
            });
        }
    }
    for list in std::mem::take(&mut finder.lists) {
        finder.finish(list);
    }
}

struct Finder<'v> {
    purpose: Purpose,
    lists: Vec<List>,
    by_shape: HashMap<(Style, Shape), usize>,
    /// The list that the latest line with squares went to, and that line.
    latest: Option<(usize, u32)>,
    /// How many squares are held.
    total: usize,
    visit: &'v mut dyn FnMut(Block<List>),
}

impl Finder<'_> {
    /// `above` is the last line before `line` that is not blank.
    fn add(
        &mut self,
        line: Line<'_>,
        scan: Scan<'_>,
        above: Option<Line<'_>>,
    ) -> Result<(), ErrorKind> {
        let is_adjacent = self.latest.zip(above).is_some_and(|((_, end), it)| end == it.number);
        let latest = self.latest.map(|(index, _)| index);
        let home = (!scan.squares.is_empty()).then(|| self.home(line, &scan, is_adjacent));
        if let Some(latest) = latest.filter(|&latest| home != Some(latest)) {
            self.lists[latest].check_neighbour(line, &scan, is_adjacent, self.purpose);
        }
        let Some(home) = home else { return Ok(()) };
        if home == self.lists.len() {
            let alone =
                latest.map(|index| &self.lists[index]).filter(|list| list.squares.len() == 1);
            let alone = alone.map(|list| (list.squares[0], *list.lines.start()));
            let lone = scan.in_heading.map(|(square, _)| (square, line.number)).or(alone);
            // A path without its first square is no tour, but fewer rooks may well be peaceful.
            let is_bare = scan.style == Style::Bare && scan.words == Shape::WORDLESS;
            let error = above
                .filter(|it| is_bare && it.number + 1 == line.number)
                .filter(|_| !matches!(self.purpose, Purpose::Path(..)))
                .and_then(damaged_pair);
            self.lists.push(List { lone, error, ..List::new(scan.style, line.number) });
        } else if self.lists[home].is_whole(self.purpose)
            && self.lists[home].may_end_before(line, &scan)
        {
            let mut whole =
                std::mem::replace(&mut self.lists[home], List::new(scan.style, line.number));
            if let Some(earlier) = whole.held.take() {
                self.total -= earlier.squares.len();
                self.finish(*earlier);
            }
            self.lists[home].held = Some(Box::new(whole));
        }
        self.latest = Some((home, line.number));
        let before = self.lists[home].squares.len();
        self.lists[home].add(line, scan, self.purpose);
        self.total += self.lists[home].squares.len() - before;
        match self.total {
            total if total > MAX_ITEMS => Err(TOO_MANY),
            _ if self.lists.len() > Shape::LIMIT => Err(Shape::TOO_MANY),
            _ => Ok(()),
        }
    }

    /// The index of the list that `line` belongs to, which may be a new one's.
    fn home(&mut self, line: Line<'_>, scan: &Scan<'_>, is_adjacent: bool) -> usize {
        let words = match scan.squares.len() {
            2.. if scan.is_joined && matches!(self.purpose, Purpose::Slides) => {
                Shape::WORDLESS.with("to")
            }
            1 => scan.words,
            _ => scan.opening,
        };
        let shape = (scan.style, words.with(line.prefix()));
        let goes_on = |&(index, _): &(usize, u32)| {
            let list = &self.lists[index];
            let is_next_step = scan
                .steps
                .zip(list.last_step)
                .is_some_and(|([step, _], last)| step.number == last.number + 1);
            let is_open = list.squares.len() > 2 && (is_adjacent || list.is_whole(self.purpose));
            list.style == scan.style
                && ((is_next_step && scan.squares.len() <= 2)
                    || (words == Shape::WORDLESS && is_open))
        };
        let known =
            self.by_shape.get(&shape).copied().or_else(|| Some(self.latest.filter(goes_on)?.0));
        known.unwrap_or_else(|| *self.by_shape.entry(shape).or_insert(self.lists.len()))
    }

    fn finish(&mut self, mut list: List) {
        if let Some(mut held) = list.held.take() {
            if list.is_whole(self.purpose) {
                self.finish(*held);
            } else {
                held.span = held.span.join(list.span);
                held.squares.append(&mut list.squares);
                held.lines = *held.lines.start()..=*list.lines.end();
                held.error = held.error.or(list.error);
                list = *held;
            }
        }
        // Three numbers a line are a table's rows, unless the first of them count.
        if list.style == Style::Numbered && (list.error.is_some() || list.squares.len() < 4) {
            return;
        }
        if let Purpose::Path(size, holes) = self.purpose {
            list.take_lone_square(size, holes);
        }
        let (lines, count) = (list.lines.clone(), list.squares.len());
        (self.visit)(Block { lines, count, content: list.error.take().map_or(Ok(list), Err) });
    }
}

impl List {
    fn new(style: Style, line: u32) -> Self {
        Self {
            squares: Vec::new(),
            span: Span::default(),
            first_number: None,
            is_in_twos: true,
            lines: line..=line,
            style,
            last_step: None,
            words: Shape::WORDLESS,
            is_chain: false,
            lone: None,
            error: None,
            held: None,
        }
    }

    fn is_whole(&self, purpose: Purpose) -> bool {
        match purpose {
            Purpose::Path(size, holes) => self.span.is_whole(size, holes),
            Purpose::Rooks => self.span.holds_rooks(),
            Purpose::Slides => false,
        }
    }

    /// Whether `line` may begin another list: it is set apart, long, or numbered anew.
    fn may_end_before(&self, line: Line<'_>, scan: &Scan<'_>) -> bool {
        let restarts = scan
            .steps
            .zip(self.last_step)
            .is_some_and(|([step, _], last)| step.number < last.number);
        line.number > self.lines.end() + 1
            || scan.squares.len() >= 8.min(self.squares.len())
            || restarts
    }

    fn fail(&mut self, error: impl Into<Option<ParseError>>) {
        self.error = self.error.take().or(error.into());
    }

    fn add(&mut self, line: Line<'_>, mut scan: Scan<'_>, purpose: Purpose) {
        let [first, last] = scan.ends.unwrap_or([line.text; 2]).map(|end| line.number_of(end));
        let before = self.squares.len();
        self.lines = if before == 0 { first } else { *self.lines.start() }..=last;
        self.words = scan.words;
        self.is_in_twos &=
            scan.squares.len() == 2 || (scan.is_joined && matches!(purpose, Purpose::Slides));
        self.fail(scan.error);
        if matches!(purpose, Purpose::Slides) && scan.squares.len() % 2 == 1 {
            self.fail(
                ErrorKind::unexpected(
                    line.text.trim_ascii(),
                    "two squares for each slide, from and to",
                )
                .on(first),
            );
        }
        if matches!(purpose, Purpose::Path(..)) || self.style == Style::Numbered {
            self.fail(scan.step_error);
            self.check_steps(scan.steps, first);
        }
        let is_linked = self.is_in_twos && scan.squares.first() == self.squares.last();
        self.is_chain |= matches!(purpose, Purpose::Path(..)) && before == 2 && is_linked;
        if self.is_chain {
            self.first_number = None;
            self.fail((!is_linked).then(|| ErrorKind::BrokenChain.on(first)));
            scan.squares.remove(0);
        }
        self.span =
            scan.squares.iter().fold(self.span, |span, &square| span.join(Span::of(square)));
        if before == 0 {
            self.squares = scan.squares;
        } else {
            self.squares.append(&mut scan.squares);
        }
    }

    /// Steps must be numbered in order, or the squares may be in another order than they seem.
    fn check_steps(&mut self, steps: Option<[StepNumber; 2]>, line: u32) {
        let in_list =
            |step: StepNumber| StepNumber { index: self.squares.len() + step.index, ..step };
        let Some([first, last]) = steps.map(|steps| steps.map(in_list)) else { return };
        let first_number = |step: StepNumber| step.number - step.index as i64;
        match self.last_step.replace(last) {
            None => self.first_number = Some(first_number(first)),
            Some(before) => self.fail(
                (!first.follows(before)).then(|| ErrorKind::StepOutOfOrder(first.number).on(line)),
            ),
        }
        self.first_number.take_if(|&mut number| number != first_number(last));
    }

    /// Refuses a `line` after this list that may be one of its own, damaged.
    fn check_neighbour(
        &mut self,
        line: Line<'_>,
        scan: &Scan<'_>,
        is_adjacent: bool,
        purpose: Purpose,
    ) {
        let count = scan.squares.len();
        let least = if matches!(purpose, Purpose::Slides) { 2 } else { 1 };
        let is_bare = |style| matches!(style, Style::Bare | Style::Numbered);
        let is_damaged = match scan.words {
            _ if self.squares.len() < 2 && self.words != Shape::WORDLESS => false,
            words if words != Shape::WORDLESS && words == self.words => {
                count < least && (scan.has_number || count > 0)
            }
            _ if !is_adjacent => false,
            Shape::WORDLESS if count == 0 => {
                let numbers = || line.words().take(4).count();
                let is_count = line.text.trim_ascii().parse() == Ok(self.squares.len());
                scan.error.is_some()
                    || (is_bare(self.style)
                        && self.words == Shape::WORDLESS
                        && scan.has_number
                        && numbers() < 4
                        && !is_count)
            }
            _ => {
                (1..=2).contains(&count)
                    && scan.heading == Shape::WORDLESS
                    && (is_bare(self.style) || !is_bare(scan.style))
            }
        };
        // The first row of a table may well have three numbers.
        if is_damaged && !(scan.style == Style::Numbered && line.number > self.lines.end() + 1) {
            let unexpected =
                ErrorKind::unexpected(line.text.trim_ascii(), "a square like those above");
            self.fail(scan.error.clone().unwrap_or(unexpected.on(line.number)));
        }
    }

    /// Makes the square above the list its first step, if the list spans it and lacks it. From further
    /// up it is taken only if it is the one that a whole tour lacks.
    fn take_lone_square(&mut self, size: Option<Size>, holes: usize) {
        let Some((square, line)) = self.lone else { return };
        let longer = Span::of(square).join(self.span);
        let is_alike = matches!(square, Written::Named(_)) == (self.style == Style::Names);
        if is_alike
            && !self.span.is_whole(size, holes)
            && self.span.covers(square, size)
            && !self.squares.contains(&square)
            && (line + 1 >= *self.lines.start() || longer.is_whole(size, holes))
        {
            self.squares.insert(0, square);
            self.span = longer;
            self.first_number = self.first_number.map(|number| number - 1);
            self.lines = line..=*self.lines.end();
        }
    }
}
