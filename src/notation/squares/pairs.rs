//! A list of squares as pairs of row and column.
//!
//! ```text
//! list = (word | punctuation | step | pair)*    Move 1: (0, 0) -> [2 1]
//!      | title? (step? line line-end)*
//! pair = open word? number word? number close   (0, 0), Point[x=0,y=0], {"col": 1, "row": 2}
//! line = number number                          0 0
//!      | axis number axis number                row 0, col 0
//! ```
//!
//! The row comes first, unless the first number or column is headed `col`.

use crate::notation::error::{ParseError, counted, invalid, push_within, quote};
use crate::notation::layout::lists::{NULLS, split_wrapped};
use crate::notation::layout::words::{CLOSERS, OPENERS, words};
use crate::notation::square::Written;
use crate::notation::text::{
    has_digit, is_space, numbered_lines, skip_fence, split_digits, split_line, whole_number,
};
use crate::solver::Point;

/// Adds the pairs of `text`, from byte `start` on, to `squares`.
pub(super) fn read(
    text: &str,
    start: usize,
    limit: usize,
    squares: &mut Vec<Written>,
) -> Result<(), ParseError> {
    let mut list = List { squares, limit, first_step: None, is_col_first: false };
    refuse_unbracketed(text)?;
    let mut rest = &text[start..];
    let first_digit = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    // A title's own brackets are closed before the first number.
    let (title, content) = rest.split_at(first_digit);
    let is_bracketed = title.rfind(OPENERS) > title.rfind(CLOSERS) || content.contains(OPENERS);
    let read =
        if is_bracketed { bracketed(&mut rest, &mut list) } else { by_lines(&mut rest, &mut list) };
    read.map_err(|error| error.at(text, rest))
}

struct List<'a> {
    squares: &'a mut Vec<Written>,
    limit: usize,
    /// The number of the first step, going by the first number that was written.
    first_step: Option<i64>,
    is_col_first: bool,
}

impl List<'_> {
    fn add_pair(&mut self, numbers: &[i64]) -> Result<(), ParseError> {
        let &[first, second] = numbers else { return Err(not_a_pair(numbers.len())) };
        let (row, col) = if self.is_col_first { (second, first) } else { (first, second) };
        push_within(self.squares, Written::At(Point::new(row, col)), self.limit, "squares")
    }

    /// Steps must be numbered in order, or the pairs may be in another order than they seem.
    fn add_step(&mut self, numbers: &[i64]) -> Result<(), ParseError> {
        let first_step = match numbers {
            [] => return Ok(()),
            [step] => step - self.squares.len() as i64,
            _ => return Err(invalid!("Found numbers outside brackets; expected (row, col).")),
        };
        if *self.first_step.get_or_insert(first_step) != first_step {
            return Err(stray_number(numbers[0]));
        }
        Ok(())
    }
}

fn not_a_pair(count: usize) -> ParseError {
    let found = if count > 2 { "more than 2 numbers".to_owned() } else { counted(count, "number") };
    invalid!("Found {found} for a square; expected its row and its column.")
}

fn stray_number(number: i64) -> ParseError {
    invalid!("Found {number}, which is neither in a pair nor the number of the next step.")
}

fn heads_columns(word: &str) -> bool {
    ["c", "col", "column"].iter().any(|heading| word.eq_ignore_ascii_case(heading))
}

fn is_axis(word: &str) -> bool {
    heads_columns(word) || ["r", "row", "x", "y"].iter().any(|it| word.eq_ignore_ascii_case(it))
}

/// Refuses a first line of pairs that only spaces or arrows keep apart, which looks like a table's row.
pub(in crate::notation) fn refuse_unbracketed(text: &str) -> Result<(), ParseError> {
    let Some((line_number, line)) = numbered_lines(text).find(|(_, line)| has_digit(line)) else {
        return Ok(());
    };
    let is_number = |text: &str| whole_number(text).is_some();
    let is_pair =
        |word: &str| word.split_once(',').is_some_and(|(a, b)| is_number(a) && is_number(b));
    let mut parts = line.split(|c| is_space(c) || "->→;".contains(c)).filter(|it| !it.is_empty());
    if parts.clone().nth(1).is_some() && parts.all(is_pair) {
        let error = invalid!("Found several pairs on a line; put each in brackets, as in (0, 0).");
        return Err(error.on_line(line_number));
    }
    Ok(())
}

/// Reads pairs in brackets. On an error, `rest` is where it was found.
fn bracketed(rest: &mut &str, list: &mut List<'_>) -> Result<(), ParseError> {
    // What has come since the last bracket, and whether that opened a list.
    let (mut numbers, mut commas, mut has_blank, mut is_open) = (Vec::new(), 0, false, false);
    while let Some((token, after)) = split_token(rest)? {
        match token {
            Token::Punctuation => {}
            Token::Blank => has_blank = true,
            Token::Comma => commas += 1,
            Token::Word(word) => list.is_col_first |= numbers.is_empty() && heads_columns(word),
            Token::Number(_) if numbers.len() == 2 && is_open => return Err(not_a_pair(3)),
            Token::Number(number) if numbers.len() == 2 => return Err(stray_number(number)),
            Token::Number(number) => {
                has_blank |= commas > numbers.len();
                numbers.push(number);
            }
            Token::Open | Token::Close => {
                let is_innermost = is_open && token == Token::Close;
                // Such brackets hold a table's row.
                if is_innermost && (has_blank || commas > 2) {
                    return Err(invalid!("Found a blank in a square; expected (row, col)."));
                }
                match is_innermost && !numbers.is_empty() {
                    true => list.add_pair(&numbers)?,
                    false => list.add_step(&numbers)?,
                }
                numbers.clear();
                (commas, has_blank, is_open) = (0, false, token == Token::Open);
                list.is_col_first = false;
            }
        }
        *rest = after;
    }
    match numbers.first() {
        Some(_) if is_open => Err(invalid!("The last pair's bracket is not closed.")),
        Some(&number) if list.first_step.is_none() => Err(stray_number(number)),
        _ if list.squares.is_empty() => Err(invalid!("Found no square; expected (row, col).")),
        _ => list.add_step(&numbers),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Open,
    Close,
    Number(i64),
    Word(&'a str),
    Blank,
    Comma,
    Punctuation,
}

fn split_token(text: &str) -> Result<Option<(Token<'_>, &str)>, ParseError> {
    let mut chars = text.chars();
    let Some(first) = chars.next() else { return Ok(None) };
    let rest = chars.as_str();
    Ok(Some(match first {
        '0'..='9' => split_number(text)?,
        '-' | '−' if !split_digits(rest).0.is_empty() => split_number(text)?,
        ',' => (Token::Comma, rest),
        '.' | '-' | '_' if !rest.starts_with(char::is_alphabetic) => (Token::Blank, rest),
        _ if OPENERS.contains(&first) => (Token::Open, rest),
        _ if CLOSERS.contains(&first) => (Token::Close, rest),
        _ if first.is_alphabetic() => {
            let rest = text.trim_start_matches(char::is_alphanumeric);
            let word = &text[..text.len() - rest.len()];
            // A number's type, as in `np.int64(3)`.
            match split_wrapped(rest).and_then(|(it, rest)| Some((whole_number(it)?, rest))) {
                Some((number, rest)) => (Token::Number(number), rest),
                None if NULLS.contains(&word) => (Token::Blank, rest),
                None => (Token::Word(word), rest),
            }
        }
        _ => (Token::Punctuation, rest),
    }))
}

fn split_number(text: &str) -> Result<(Token<'_>, &str), ParseError> {
    let is_in_number = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '+' | '-' | '−');
    let word = &text[..text.len() - text.trim_start_matches(is_in_number).len()];
    let word = word.trim_end_matches('-'); // The start of an arrow.
    Ok((Token::Number(number(word)?), &text[word.len()..]))
}

fn number(word: &str) -> Result<i64, ParseError> {
    whole_number(word).ok_or_else(|| invalid!("Found {}; expected a whole number.", quote(word)))
}

/// Reads two numbers a line. On an error, `rest` is where it was found.
fn by_lines(rest: &mut &str, list: &mut List<'_>) -> Result<(), ParseError> {
    let mut numbers = Vec::new();
    while !rest.is_empty() {
        let (line, after) = split_line(rest);
        let line = line.trim_matches(is_space);
        if has_digit(line) {
            let (heading, pair) = split_heading(line);
            if has_digit(heading) {
                list.add_step(&[number(heading.trim_matches(|c: char| !c.is_ascii_digit()))?])?;
            }
            numbers.clear();
            if let Some([axis, first, _, second]) = with_axes(pair) {
                list.is_col_first = heads_columns(axis);
                numbers.extend([number(first)?, number(second)?]);
            } else {
                for word in words(pair).take(3) {
                    numbers.push(number(word.text)?);
                }
            }
            list.add_pair(&numbers)?;
        } else if list.squares.is_empty() {
            list.is_col_first |= words(line).next().is_some_and(|word| heads_columns(word.text));
        } else if is_caption(line) && !has_digit(after) {
            break;
        } else if !line.is_empty() {
            return Err(invalid!("Found {}; expected a row and a column.", quote(line)));
        }
        *rest = after;
    }
    Ok(())
}

/// Parts `Move 1:` or `1.` from the pair after it. In `1. 2.`, both are numbers of the pair.
fn split_heading(line: &str) -> (&str, &str) {
    let numbered = line.split_once(". ").filter(|(_, pair)| !pair.contains('.'));
    let headed = line.split_once(':').filter(|(heading, _)| !is_axis(heading));
    headed.or(numbered).unwrap_or(("", line))
}

/// The four words of `row 0, col 0` or `x=0 y=0`.
fn with_axes(pair: &str) -> Option<[&str; 4]> {
    let mut parts = words(pair).flat_map(|word| word.text.split('=')).filter(|it| !it.is_empty());
    let first_axis = parts.next().filter(|word| is_axis(word))?;
    let found = [first_axis, parts.next()?, parts.next().filter(|it| is_axis(it))?, parts.next()?];
    parts.next().is_none().then_some(found)
}

fn is_caption(line: &str) -> bool {
    skip_fence(line).is_some()
        || words(line).any(|word| word.text.chars().filter(|c| c.is_alphabetic()).count() > 1)
}
