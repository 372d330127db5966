//! A square as a pair of row and column.
//!
//! ```text
//! pair = open number separator number close     (0, 0)  [2 1]  (2 . 1)  (np.int64(0), np.int64(0))
//!      | axis number axis number                row 2, col 1   x=2 y=1
//!      | number "," number                      2,1
//! ```
//!
//! The row comes first, even if it is called `x`, unless the first axis is `col`.

use crate::notation::ErrorKind;
use crate::notation::lexer::{Kind, NULLS, Pieces, Token, is_any};
use crate::notation::text::{after, offset};
use crate::solver::Point;

/// The pair in the bracket `open`, which `pieces` follow and are moved past. Brackets that hold other
/// brackets, words or one number hold no pair, and no mistake either.
pub(super) fn bracketed(
    open: Token<'_>,
    pieces: &mut Pieces<'_>,
) -> Option<Result<Point, ErrorKind>> {
    const EXPECTED: &str = "a whole number as a square's row or column";
    let mut ahead = pieces.clone();
    let mut numbers = Vec::new();
    let mut commas = 0;
    let mut stray = None;
    let mut is_closed = false;
    while !is_closed && numbers.len() + commas < 8 {
        let Some(token) = next_value(&mut ahead) else {
            return (commas > 0).then_some(Err(ErrorKind::NotClosed("The last pair's bracket")));
        };
        match token.kind {
            Kind::Close => is_closed = true,
            Kind::Number(_) if commas > numbers.len() && stray.is_none() => {
                return Some(Err(ErrorKind::MissingCell));
            }
            Kind::Number(number) => numbers.push(number),
            Kind::Comma => commas += 1,
            Kind::Symbol
                if token.text == "." && open.text == "(" && commas == 0 && stray.is_none() =>
            {
                commas += 1
            }
            Kind::Word | Kind::Mixed | Kind::Symbol if stray.is_none() => stray = Some(token),
            _ => return None,
        }
    }
    // `(3, x)` is a pair with a mistake in it, but `(3 of 8)` and `(step 3)` are remarks.
    let is_item = |word: Token<'_>| {
        word.kind != Kind::Word || word.text.len() == 1 || NULLS.contains(&word.text)
    };
    let pair = match (&numbers[..], stray) {
        (&[row, col], None) if commas <= 2 => Ok(Point::new(row, col)),
        ([_, ..], Some(word)) if commas > 0 && is_item(word) => {
            Err(ErrorKind::unexpected(word.text, EXPECTED))
        }
        ([_], None) if commas > 0 => Err(not_a_pair("1 number")),
        ([_, _, ..], None) => {
            // The last two of a table's row must not pass for a pair.
            let goes_on = |token: Token<'_>| matches!(token.kind, Kind::Number(_) | Kind::Comma);
            while !is_closed && ahead.clone().next().is_some_and(goes_on) {
                ahead.next();
            }
            Err(not_a_pair("more than 2 numbers"))
        }
        _ => return None,
    };
    *pieces = ahead;
    Some(pair)
}

pub(super) fn not_a_pair(found: &str) -> ErrorKind {
    ErrorKind::Unexpected {
        found: format!("{found} for a square"),
        expected: "its row and its column",
    }
}

/// The next piece, or the number in it if it is a type's name with brackets, as in `np.int64(3)`.
fn next_value<'a>(pieces: &mut Pieces<'a>) -> Option<Token<'a>> {
    let first = pieces.next()?;
    if first.kind == Kind::Word || first.kind == Kind::Mixed {
        let mut ahead = pieces.clone();
        let is_name =
            |token: &Token<'_>| matches!(token.kind, Kind::Word | Kind::Mixed | Kind::Symbol);
        if ahead.by_ref().take(3).find(|token| !is_name(token)).is_some_and(|it| it.text == "(")
            && let Some(number @ Token { kind: Kind::Number(_), .. }) = ahead.next()
            && ahead.next().is_some_and(|it| it.text == ")")
        {
            *pieces = ahead;
            return Some(number);
        }
    }
    Some(first)
}

pub(super) fn heads_columns(word: &str) -> bool {
    is_any(word, &["c", "col", "column"])
}

pub(super) fn is_axis(word: &str) -> bool {
    heads_columns(word) || is_any(word, &["r", "row", "x", "y", "i", "j"])
}

/// The pair that begins with the word `axis`, if `pieces` go on with one.
pub(super) fn labelled(axis: Token<'_>, pieces: &mut Pieces<'_>) -> Option<Point> {
    let mut ahead = pieces.clone();
    let is_filler = |token: &Token<'_>| {
        matches!(token.kind, Kind::Colon | Kind::Comma) || token.is_any(&["and"])
    };
    let mut next = || ahead.by_ref().take(2).find(|token| !is_filler(token));
    let Kind::Number(first) = is_axis(axis.text).then(&mut next)??.kind else { return None };
    next().filter(|other| is_axis(other.text))?;
    let Kind::Number(second) = next()?.kind else { return None };
    *pieces = ahead;
    Some(if heads_columns(axis.text) {
        Point::new(second, first)
    } else {
        Point::new(first, second)
    })
}

/// Whether two numbers of `line` belong to a date or a time, as in `5/1,2024` and `12:00:01,100`.
pub(super) fn is_in_date(line: &str, first: Token<'_>, last: Token<'_>) -> bool {
    let before = &line.as_bytes()[..offset(line, first.text)];
    matches!(before, [.., b'/'] | [.., b':', _, _, b':']) || after(line, last.text).starts_with('/')
}

/// The numbers that commas join to `first`, all spaced alike: how many there are, and the last.
pub(super) fn joined<'a>(
    line: &'a str,
    first: Token<'a>,
    pieces: &Pieces<'a>,
) -> (usize, Token<'a>, Pieces<'a>) {
    let mut count = 1;
    let mut last = first;
    let mut rest = pieces.clone();
    let mut spacing = None;
    loop {
        let mut ahead = rest.clone();
        let (Some(Token { text: ",", .. }), Some(next @ Token { kind: Kind::Number(_), .. })) =
            (ahead.next(), ahead.next())
        else {
            return (count, last, rest);
        };
        let is_tight = offset(line, next.text) == offset(line, last.text) + last.text.len() + 1;
        if *spacing.get_or_insert(is_tight) != is_tight {
            return (count, last, rest);
        }
        count += 1;
        last = next;
        rest = ahead;
    }
}
