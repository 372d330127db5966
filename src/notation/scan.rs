//! The one pass over a text, which gathers its tokens into lines and hands on its blocks.
//!
//! A [`Line`] ends with the text's line, unless a bracket is open. It also ends with a list's bracket,
//! and with a board that is all on one line. A bracket that holds only cells stands for a cell, a pair
//! or rows.

use super::account::Block;
use super::alphabet::Alphabet;
use super::blocks::{Blocks, Found, Shape};
use super::cell::Cell;
use super::error::{ErrorKind, ParseError};
use super::lexer::{Lexeme, Lexer};
use super::limits::{MAX_BLOCKS, MAX_KEPT, MAX_SIDE};
use super::line::Line;
use super::text::{Text, line_ends};
use super::token::{Item, Spelling, Style, Token};
use crate::solver::Size;

const MOST_OPEN_BRACKETS: usize = 20;

/// What a puzzle does with a text. Only Reversi needs more than the blocks.
pub(super) trait Reader<'a> {
    /// Takes the next block. An error ends the pass.
    fn block(&mut self, found: Found) -> Result<(), ParseError>;

    /// May read the start of `rest` into `line`, which is empty or ends with a colon. Gives what is left.
    fn read_ahead(&mut self, rest: &'a str, _: &mut Line<'_>) -> Result<&'a str, ParseError> {
        Ok(rest)
    }

    /// Sees a line that has been classed, before it is added to any block.
    fn line(&mut self, _: &mut Line<'_>) {}
}

/// The blocks of a text, none of them damaged.
#[derive(Default)]
pub(super) struct Collection {
    pub(super) blocks: Vec<Block<Shape>>,
    pub(super) has_words: bool,
    kept: usize,
}

impl Collection {
    pub(super) fn of(
        text: Text<'_>,
        alphabet: Alphabet<'_>,
        size: Option<Size>,
    ) -> Result<Self, ParseError> {
        let mut collection = Self::default();
        scan(text, alphabet, size, &mut collection).map(|()| collection)
    }

    /// Counts a block that is kept, with its cells or squares.
    pub(super) fn count(
        kept: &mut usize,
        blocks: usize,
        shape: Option<&Shape>,
    ) -> Result<(), ErrorKind> {
        *kept += match shape {
            Some(Shape::Table(table)) => table.cells.len(),
            Some(Shape::List(list)) => list.items.len(),
            None => 0,
        };
        match (blocks, *kept) {
            (MAX_BLOCKS.., _) => {
                Err(ErrorKind::TooMany { things: "tables and lists", limit: MAX_BLOCKS })
            }
            (_, ..=MAX_KEPT) => Ok(()),
            _ => Err(ErrorKind::TOO_MANY_SQUARES),
        }
    }
}

impl Reader<'_> for Collection {
    fn block(&mut self, Found { lines, shape, .. }: Found) -> Result<(), ParseError> {
        let content = shape?;
        Self::count(&mut self.kept, self.blocks.len(), Some(&content))?;
        self.blocks.push(Block { lines, content });
        Ok(())
    }

    fn line(&mut self, line: &mut Line<'_>) {
        self.has_words |= line.tokens.iter().any(|token| token.item().is_none());
    }
}

/// Hands each block of `text` to `reader`. `size` is that of a table, if it is known.
pub(super) fn scan<'a>(
    text: Text<'a>,
    alphabet: Alphabet<'a>,
    size: Option<Size>,
    reader: &mut dyn Reader<'a>,
) -> Result<(), ParseError> {
    let mut pass = Pass {
        alphabet,
        lexer: Lexer::new(text.content, alphabet),
        number: text.first_line,
        line: Line::default(),
        brackets: Vec::new(),
        previous: Lexeme::LineEnd,
        packed: [0; 2],
        blocks: Blocks::new(alphabet, size),
        reader,
    };
    pass.end_line()?;
    pass.read_ahead()?;
    while !text.budget.is_stopped() && pass.step()? {}
    let has_data =
        pass.line.tokens.iter().any(|token| matches!(token, Token::Cell(..) | Token::Item(_)));
    if let Some(&(_, line)) = pass.brackets.first().filter(|_| has_data) {
        pass.line.flaw = Some(ErrorKind::NotClosed("A bracket"));
        pass.line.first = pass.line.first.min(line);
    }
    pass.end_line()?;
    pass.blocks.end();
    pass.blocks.ended.into_iter().try_for_each(|found| pass.reader.block(found))
}

struct Pass<'a, 'r> {
    alphabet: Alphabet<'a>,
    lexer: Lexer<'a>,
    /// The number of the line that the lexer is on.
    number: u32,
    line: Line<'a>,
    /// Where each open bracket begins among the line's tokens, and on which line.
    brackets: Vec<(usize, u32)>,
    previous: Lexeme,
    /// How many words of packed marks have just come in a row, and how many cells the last has.
    packed: [usize; 2],
    blocks: Blocks<'a>,
    reader: &'r mut dyn Reader<'a>,
}

impl Pass<'_, '_> {
    /// Reads the next lexeme, unless the text has ended.
    fn step(&mut self) -> Result<bool, ParseError> {
        let start = self.line.tokens.len();
        let Some((lexeme, text)) = self.lexer.next(&mut self.line.tokens) else { return Ok(false) };
        let start = self.end_board(start, lexeme, text)?;
        let line = &mut self.line;
        if let Some(Token::Cell(..) | Token::Item(_)) = line.tokens.get(start) {
            line.first = if line.last == 0 { self.number } else { line.first };
            line.last = self.number;
            line.has_number_field |= lexeme == Lexeme::Number && self.previous == Lexeme::Comma;
        }
        match lexeme {
            _ if line.tokens.len() > MAX_KEPT => return Err(ErrorKind::TOO_MANY_SQUARES.into()),
            Lexeme::LineEnd if self.brackets.is_empty() => {
                line.distance += u32::from(line.tokens.is_empty());
                line.end = self.number;
                self.number += 1;
                self.end_line()?;
                self.read_ahead()?;
            }
            Lexeme::LineEnd | Lexeme::Pair => self.number += line_ends(text),
            Lexeme::Open if self.brackets.len() == MOST_OPEN_BRACKETS => {
                return Err(ErrorKind::NotClosed("A bracket").on(self.brackets[0].1));
            }
            Lexeme::Open => {
                self.brackets.push((start, self.number));
                // `[ ]` is an empty box.
                let inside = self.lexer.rest.strip_prefix(' ').map(|it| it.trim_start_matches(' '));
                let is_box = inside.is_some_and(|it| it.starts_with([']', ')']));
                line.tokens.extend(is_box.then(|| self.alphabet.token(Cell::SPACE)));
            }
            Lexeme::Close => self.close()?,
            Lexeme::Comma
                if self.previous == lexeme
                    && start > 0
                    && line.tokens[start - 1].cell().is_some() =>
            {
                line.fail(ErrorKind::MissingCell);
            }
            Lexeme::Comma
                if text == ","
                    && start == 0
                    && self.previous == Lexeme::LineEnd
                    && self.brackets.is_empty() =>
            {
                line.tokens.push(self.alphabet.token(Cell::SPACE));
            }
            Lexeme::Ellipsis if !self.brackets.is_empty() && line.last > 0 => {
                line.fail(ErrorKind::Abridged)
            }
            Lexeme::MistypedNames => {
                line.fail(ErrorKind::unexpected(text, r#"squares such as "f5""#))
            }
            _ if text == ":" && self.brackets.is_empty() => self.read_ahead()?,
            _ if line.tokens.get(start).is_some_and(|token| token.is_word()) => {
                line.first_word.get_or_insert(text);
                line.digit_words += usize::from(text.contains(|c: char| c.is_ascii_digit()));
            }
            _ => {}
        }
        self.previous = lexeme;
        Ok(true)
    }

    fn read_ahead(&mut self) -> Result<(), ParseError> {
        let start = self.lexer.rest;
        self.lexer.rest = self.reader.read_ahead(start, &mut self.line)?;
        if self.lexer.rest.len() < start.len() {
            self.number += line_ends(&start[..start.len() - self.lexer.rest.len()]);
        }
        Ok(())
    }

    /// Ends the line before the token at `start`, if a whole board stands there. Gives its new place.
    fn end_board(&mut self, start: usize, lexeme: Lexeme, text: &str) -> Result<usize, ParseError> {
        let [words, cells] = self.packed;
        if lexeme == Lexeme::Packed {
            self.packed = [words + 1, self.line.tokens.len() - start - 1];
        } else if words > 0 && lexeme != Lexeme::Separator && !matches!(text, "/" | ",") {
            self.packed = [0; 2];
            if (words > 1 || cells > MAX_SIDE)
                && self.brackets.is_empty()
                && lexeme != Lexeme::LineEnd
            {
                self.line.is_enclosed = true;
                return self.cut(start).map(|()| 0);
            }
        }
        Ok(start)
    }

    /// Ends the line before the token at `start`, which begins the next.
    fn cut(&mut self, start: usize) -> Result<(), ParseError> {
        let rest = self.line.tokens.split_off(start);
        self.line.end = self.number;
        self.end_line()?;
        self.line.tokens = rest;
        self.brackets.iter_mut().for_each(|(start, _)| *start = 0);
        Ok(())
    }

    fn close(&mut self) -> Result<(), ParseError> {
        let tokens = &mut self.line.tokens;
        let Some((start, line)) = self.brackets.pop() else {
            tokens.push(Token::Colon); // As in `1) 0 0`.
            return Ok(());
        };
        let is_cell = |token: &Token| matches!(token, Token::Cell(_, Style::Number | Style::Mark));
        match &mut tokens[start..] {
            [Token::Item(Item::Pair(_, spelling @ Spelling::Plain))] => {
                *spelling = Spelling::InBrackets
            }
            [] | [_] => {}
            inside if inside.iter().all(|it| is_cell(it) || *it == Token::Semicolon) => {
                fold(tokens, start, self.alphabet)
            }
            inside if inside.iter().all(|it| is_cell(it) || *it == Token::DECIMAL) => {
                self.line.fail(ErrorKind::NotWhole)
            }
            _ => {}
        }
        // A bracket around one row, one square or one move ends nothing.
        let tokens = &self.line.tokens;
        let most =
            if matches!(self.alphabet, Alphabet::Rooks | Alphabet::Reversi(_)) { 1 } else { 2 };
        if count_rows(&tokens[start..]) < 2
            && tokens[start..].iter().filter_map(|it| it.item()).nth(most).is_none()
        {
            return Ok(());
        }
        if count_rows(&tokens[..start]) > 0 || tokens[..start].iter().any(|it| it.item().is_some())
        {
            let last = std::mem::replace(&mut self.line.last, line);
            self.cut(start)?;
            (self.line.first, self.line.last) = (line, last);
        }
        self.line.is_enclosed = true;
        self.cut(self.line.tokens.len())
    }

    fn end_line(&mut self) -> Result<(), ParseError> {
        let next = Line { first: self.number, ..Line::default() };
        let mut line = std::mem::replace(&mut self.line, next);
        let distance = line.distance;
        let is_skipped = line.tokens.is_empty() || {
            line.last = line.last.max(line.first);
            line.classify(self.alphabet);
            self.reader.line(&mut line);
            self.blocks.add(line)
        };
        self.line.distance = if is_skipped { distance } else { 0 };
        if self.blocks.is_over_limit() {
            return Err(ErrorKind::TOO_MANY_SQUARES.into());
        }
        self.blocks.ended.drain(..).try_for_each(|found| self.reader.block(found))
    }
}

/// How many rows in brackets or of packed marks `tokens` have, up to two.
fn count_rows(tokens: &[Token]) -> usize {
    let ends_row = |pair: &&[Token; 2]| {
        matches!(pair, [Token::Cell(_, Style::Packed | Style::InBrackets), Token::Symbol])
    };
    tokens.array_windows().filter(ends_row).take(2).count()
}

/// Turns the cells from `start` on, which semicolons may part, into rows or pairs.
fn fold(tokens: &mut Vec<Token>, start: usize, alphabet: Alphabet<'_>) {
    let mut inside = tokens.split_off(start);
    if inside.get(1) == Some(&Token::Semicolon) {
        inside.retain(|&token| token != Token::Semicolon);
    }
    for row in inside.split(|&token| token == Token::Semicolon) {
        if let Some(pair) = Item::pair(row, Spelling::InBrackets).filter(|_| alphabet.has_pairs()) {
            tokens.push(Token::Item(pair));
        } else {
            let cells = row.iter().filter_map(|token| token.cell());
            tokens.extend(
                cells.map(|cell| Token::Cell(cell, Style::InBrackets)).chain([Token::Symbol]),
            );
        }
    }
}
