//! Sorting a text's lines into lists, by their shapes.

use std::collections::HashMap;

use super::line::{Scan, Style};
use super::neighbours::damaged_pair;
use super::{List, Purpose};
use crate::notation::block::{Block, Shape};
use crate::notation::lexer::{CLOSING, next_nested_list};
use crate::notation::square::Written;
use crate::notation::text::{Line, Lines, offset, through};
use crate::notation::{ErrorKind, MAX_ITEMS};
use crate::solver::Point;

/// Cuts a list of paths, such as `[[(0, 0), …], [(1, 2), …]]`, so that each can be a tour of its own.
fn split_lists(group: Line<'_>, is_path: bool) -> impl Iterator<Item = Line<'_>> {
    let mut rest = Some(group);
    std::iter::from_fn(move || {
        let line = rest.take()?;
        if !is_path {
            return Some(line);
        }
        let next = line.text.match_indices(CLOSING).find_map(|(at, _)| {
            let after = line.text[at + 1..].strip_prefix(CLOSING)?;
            next_nested_list(after)
        });
        let Some(next) = next else { return Some(line) };
        rest = Some(Line { number: line.number_of(next), ..line.part(next) });
        let text = line.text[..offset(line.text, next)].trim_ascii_end();
        Some(Line { raw: through(line.raw, text), text, ..line })
    })
}

/// Hands each list of `lines` to `visit`.
pub(in crate::notation) fn find(
    lines: Lines<'_>,
    purpose: Purpose,
    visit: &mut dyn FnMut(Block<List>),
) {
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
    let is_path = matches!(purpose, Purpose::Path(..));
    let parts = lines.groups().flat_map(|group| split_lists(group, is_path));
    for line in parts.filter(|line| !line.is_blank()) {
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
            let is_path = matches!(self.purpose, Purpose::Path(..));
            // In `Enter the rooks (e.g. a1):` the square is a part of the prompt.
            let is_prompt = above.is_some_and(|it| it.text.trim_ascii_end().ends_with(':'));
            let lone = lone.filter(|_| is_path || !is_prompt);
            // A path without its first square is no tour, but fewer rooks may well be peaceful.
            let is_bare = scan.style == Style::Bare && scan.words == Shape::WORDLESS;
            let error = above
                .filter(|it| is_bare && it.number + 1 == line.number && !is_path)
                .and_then(damaged_pair);
            self.lists.push(List { lone, error, ..List::new(scan.style, line.number) });
        } else if self.lists[home].may_end_before(line, &scan, self.purpose) {
            let mut ended =
                std::mem::replace(&mut self.lists[home], List::new(scan.style, line.number));
            if let Some(earlier) = ended.held.take() {
                self.total -= earlier.squares.len();
                self.finish(*earlier);
            }
            self.lists[home].held = Some(Box::new(ended));
        }
        self.latest = Some((home, line.number));
        let before = self.lists[home].squares.len();
        self.lists[home].add(line, scan, self.purpose);
        self.total += self.lists[home].squares.len() - before;
        match self.total {
            total if total > MAX_ITEMS => Err(ErrorKind::TOO_MANY_SQUARES),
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
            // A rook with a remark after it must not be dropped as chatter.
            1 if matches!(self.purpose, Purpose::Rooks) && scan.heading != Shape::WORDLESS => {
                scan.heading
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
            if list.is_apart_from(&held, self.purpose) {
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
        match self.purpose {
            Purpose::Path(size, holes) => list.take_lone_square(size, holes),
            Purpose::Rooks => list.check_lone_rook(),
            Purpose::Slides => {}
        }
        let (lines, count) = (list.lines.clone(), list.squares.len());
        (self.visit)(Block { lines, count, content: list.error.take().map_or(Ok(list), Err) });
    }
}
