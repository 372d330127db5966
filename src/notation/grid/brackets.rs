//! A grid whose rows are made by brackets, as programming languages print them.
//!
//! ```text
//! list = type? open (list* | cell*) close     items parted by commas or spaces
//! cell = word | type(word)
//! type = array, vec!, np.int64, [4]int, …     touching its bracket
//! ```
//!
//! The innermost lists are the rows, whatever the line ends. Where lists do not nest, `;` ends a row
//! too. In a drawing, a word of several cells is a row by itself.

use super::entry::{skip_cells, split_cells};
use super::{Alphabet, BLANK, Table};
use crate::notation::lexer::{Kind, OPENING, Token, Tokens, next_nested_list};
use crate::notation::text::{Line, line_ends, offset};
use crate::notation::{ErrorKind, MAX_ITEMS};
use crate::solver::Grid;

/// Hands each grid in the brackets of `group` to `visit`. A flat list on one line is left to be a row.
pub(super) fn find<'a>(group: Line<'a>, alphabet: &dyn Alphabet, visit: &mut dyn FnMut(Table<'a>)) {
    let mut tokens = group.tokens();
    // Where the latest lists began, so that line ends are counted once.
    let mut from = group;
    while let Some(start) = tokens.rest.find(OPENING) {
        let follows_word = tokens.rest[..start].ends_with(char::is_alphanumeric);
        tokens.rest = &tokens.rest[start..];
        from = Line { number: from.number_of(tokens.rest), ..group.part(tokens.rest) };
        let mut lists =
            Lists { is_after_type: follows_word, prefix: group.prefix(), ..Lists::default() };
        lists.read(&mut tokens, alphabet);
        let whole = from.part(&from.text[..from.text.len() - tokens.rest.len()]);
        if let Some(table) = lists.into_table(whole, alphabet) {
            visit(table);
        }
    }
}

#[derive(Default)]
struct Lists<'a> {
    prefix: &'a str,
    cells: Vec<i32>,
    /// How many words were cells and how many were not, and the first and last of them.
    known: usize,
    unknown: usize,
    ends: Option<[&'a str; 2]>,
    height: usize,
    width: usize,
    open_row: usize,
    depth: usize,
    /// How deep the cells are, how far that falls between rows, and how far it has since the last cell.
    cell_depth: Option<usize>,
    row_depth: Option<usize>,
    lowest: usize,
    /// Whether the latest bracket holds a list of its own, whether one before the cells does, and
    /// whether the next one only holds a call's arguments.
    is_in_list: bool,
    is_nested: bool,
    is_after_type: bool,
    has_commas: bool,
    error: Option<(ErrorKind, &'a str)>,
}

impl<'a> Lists<'a> {
    /// Reads lists that follow each other, up to the end of the last.
    fn read(&mut self, tokens: &mut Tokens<'a>, alphabet: &dyn Alphabet) {
        let mut previous = Kind::Open;
        while let Some(token) = tokens.next() {
            match token.kind {
                Kind::Open if skip_length(tokens) => {}
                Kind::Open => self.open(token),
                Kind::Close => {
                    self.end_row(token);
                    self.depth = self.depth.saturating_sub(1);
                    self.lowest = self.lowest.min(self.depth);
                    if self.ends_before(tokens.rest) {
                        return;
                    }
                }
                Kind::Comma if matches!(previous, Kind::Open | Kind::Comma) => {
                    self.fail(ErrorKind::MissingCell, token)
                }
                Kind::Comma if token.text == ";" && !self.is_nested => self.end_row(token),
                Kind::Comma => self.has_commas = true,
                Kind::Word if token.text == self.prefix && !self.prefix.is_empty() => continue,
                Kind::Word if token.text == "dtype" => drop(tokens.nth(1)),
                Kind::Word
                    if token.text.starts_with(char::is_alphabetic)
                        && tokens.rest.starts_with(OPENING) =>
                {
                    match unwrap(tokens) {
                        Some(word) => self.add(word, alphabet),
                        None => self.is_after_type = true,
                    }
                }
                Kind::Word => self.add(token, alphabet),
                _ => continue,
            }
            previous = token.kind;
        }
        if let Some([_, last]) = self.ends {
            let token = Token { kind: Kind::Word, text: last };
            self.error = Some((ErrorKind::NotClosed("A bracket"), last));
            self.end_row(token);
        }
        tokens.rest = &tokens.rest[tokens.rest.len()..];
    }

    /// Whether the bracket that has just closed ends the grid, given the `rest` of the text.
    fn ends_before(&self, rest: &str) -> bool {
        // Rows may follow each other with no bracket around them all.
        let has_next_row = || rest.trim_start_matches([' ', '\t', ',']).starts_with(OPENING);
        if self.depth == 0 && (self.known == 0 || !has_next_row()) {
            return true;
        }
        // In a list of grids each stands alone, also where it was cut from a file.
        let holds_rows =
            [self.row_depth, self.cell_depth] == [1, 2].map(|it| Some(self.depth + it));
        let is_whole = holds_rows && self.height.min(self.width) > 2;
        let is_last = || rest.chars().all(|c| c == ',' || c.is_ascii_whitespace());
        is_whole && (next_nested_list(rest).is_some() || is_last())
    }

    fn fail(&mut self, kind: ErrorKind, at: Token<'a>) {
        self.error.get_or_insert((kind, at.text));
    }

    fn open(&mut self, token: Token<'a>) {
        if self.open_row > 0 {
            self.fail(ErrorKind::UnevenRows, token);
        }
        self.is_nested |= self.is_in_list && self.depth > 0 && self.ends.is_none();
        self.is_in_list = !(std::mem::take(&mut self.is_after_type) && token.text == "(");
        self.depth += 1;
    }

    fn add(&mut self, word: Token<'a>, alphabet: &dyn Alphabet) {
        let is_level = *self.cell_depth.get_or_insert(self.depth) == self.depth;
        let begins_later_row = self.open_row == 0 && self.height > 0;
        if !is_level
            || (begins_later_row && *self.row_depth.get_or_insert(self.lowest) != self.lowest)
        {
            self.fail(ErrorKind::UnevenRows, word);
        }
        self.lowest = self.depth;
        self.ends = Some([self.ends.map_or(word.text, |[first, _]| first), word.text]);
        if let Some(cell) = alphabet.alone(word.text) {
            self.known += 1;
            self.push(cell);
        } else if let (2.., "") = skip_cells(word.text, alphabet)
            && self.open_row == 0
        {
            self.known += 1;
            split_cells(word.text, alphabet).for_each(|(cell, _)| self.push(cell));
            self.end_row(word);
        } else {
            self.unknown += 1;
            self.push(BLANK);
            if self.error.is_none() {
                self.fail(alphabet.unknown(word.text), word);
            }
        }
    }

    fn push(&mut self, cell: i32) {
        self.open_row += 1;
        if self.cells.len() <= MAX_ITEMS {
            self.cells.push(cell);
        }
    }

    fn end_row(&mut self, at: Token<'a>) {
        let found = std::mem::take(&mut self.open_row);
        if found > 0 && self.height == 0 {
            self.width = found;
        } else if found > 0 && found != self.width {
            self.fail(ErrorKind::Ragged { found, expected: self.width }, at);
        }
        self.height += usize::from(found > 0);
    }

    /// The table, if the lists that are the `whole` of some lines make one.
    fn into_table(mut self, whole: Line<'a>, alphabet: &dyn Alphabet) -> Option<Table<'a>> {
        let [first, last] = self.ends.filter(|_| self.known > self.unknown)?;
        let is_flat = !self.is_nested && (self.height == 1 || self.width == 1);
        if is_flat {
            // Lines of one length are rows, unless commas go on from one to the next.
            let inside =
                &whole.text[offset(whole.text, first)..offset(whole.text, last) + last.len()];
            let mut lengths = whole.part(inside).lines().map(|line| line.words().count());
            let is_even = lengths.next().is_some_and(|first| lengths.all(|length| length == first));
            if line_ends(inside) == 0 || (is_even && !self.has_commas) {
                return None;
            }
            self.width = alphabet.width_of_flat(self.cells.len())?;
            self.height = self.cells.len() / self.width;
        }
        let cells = match self.error {
            _ if self.cells.len() > MAX_ITEMS => Err(ErrorKind::TOO_MANY_SQUARES.into()),
            Some((kind, at)) => Err(kind.on(whole.number_of(at))),
            None => Ok(Grid::new(self.width, self.cells)?),
        };
        Some(Table {
            lines: whole.number_of(first)..=whole.number_of(last),
            height: self.height,
            width: self.width,
            cells,
            damage: None,
            header: None,
            ranks: None,
            is_numbered: false,
            has_heading: false,
            is_in_brackets: true,
            last_row: whole,
        })
    }
}

/// Skips the rest of a length such as `[4]` or `[]`, if a type's name follows it, as in Go.
fn skip_length(tokens: &mut Tokens<'_>) -> bool {
    let rest = tokens.rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(']');
    let name = rest.filter(|rest| rest.starts_with(char::is_alphabetic));
    tokens.rest = name.unwrap_or(tokens.rest);
    name.is_some()
}

/// Takes the one word in the parentheses that come next, as after `Some` or `np.int64`.
fn unwrap<'a>(tokens: &mut Tokens<'a>) -> Option<Token<'a>> {
    let mut ahead = tokens.clone();
    let [open, word] = [ahead.next()?, ahead.next()?];
    let close = ahead.by_ref().take(2).find(|token| token.kind != Kind::Comma)?;
    let is_wrapped = open.text == "(" && word.kind == Kind::Word && close.text == ")";
    is_wrapped.then(|| *tokens = ahead).map(|()| word)
}
