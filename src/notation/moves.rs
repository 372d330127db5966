//! Lists of moves: a Reversi transcript, and a knight's path.

use super::square::{Name, Written, split_digits};
use super::{ParseError, invalid, is_space, numbered_lines, quote};

/// What a Reversi player does in a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turn {
    Place(Written),
    Pass,
}

impl Turn {
    /// Reads a square's name or a pass, and nothing more.
    pub(crate) fn from_word(text: &str) -> Option<Self> {
        let (turn, rest) = Self::split(text.trim_matches(is_space))?;
        rest.is_empty().then_some(turn)
    }

    #[inline(always)]
    fn split(text: &str) -> Option<(Self, &str)> {
        if let Some((name, rest)) = Name::split(text) {
            return Some((Self::Place(Written::Named(name)), rest));
        }
        ["pass", "pa", "ps", "--"].into_iter().find_map(|pass| {
            let (word, rest) = text.split_at_checked(pass.len())?;
            (word.eq_ignore_ascii_case(pass) && !rest.starts_with('>'))
                .then_some((Self::Pass, rest))
        })
    }
}

/// Reads a transcript such as `f5d6c3` or `1. F5 d6 2. C3`. PGN tags and comments, move numbers and
/// a closing score are skipped. A variation, a `;` comment and the tags of a second game are refused:
/// their moves would be taken for this game's.
pub(crate) fn transcript(text: &str, limit: usize) -> Result<Vec<Turn>, ParseError> {
    let is_aside = |rest: &str| {
        rest.starts_with('(') || rest.strip_prefix(is_space).is_some_and(|it| it.starts_with(';'))
    };
    let skip = |rest, has_begun| {
        skip_pgn(rest, has_begun).or_else(|| skip_filler(rest).filter(|_| !is_aside(rest)))
    };
    read_list(text, limit, Turn::split, skip, |found| {
        if skip_score(found).is_some() {
            "a move, since a score must come last; send one game at a time"
        } else if found.starts_with(';') {
            "a move; write a comment in {braces}"
        } else {
            r#"a square such as "f5", or "pass""#
        }
    })
}

/// Reads a path such as `a8b6`, `a8 -> b6` or `1. a8, 2. b6`.
pub(crate) fn path(text: &str, limit: usize) -> Result<Vec<Name>, ParseError> {
    let expected = r#"a square's name such as "a8"; rows and columns go in a list of [row, col]"#;
    read_list(text, limit, Name::split, |rest, _| skip_filler(rest), |_| expected)
}

/// `skip` is told whether an item has been read yet, and `expected` what was found in place of one.
fn read_list<'a, T>(
    text: &'a str,
    limit: usize,
    split_item: impl Fn(&'a str) -> Option<(T, &'a str)>,
    skip: impl Fn(&'a str, bool) -> Option<&'a str>,
    expected: impl Fn(&str) -> &'static str,
) -> Result<Vec<T>, ParseError> {
    let (mut items, mut rest) = (Vec::with_capacity(limit.min(text.len() / 2)), text);
    while !rest.is_empty() {
        rest = match split_item(rest) {
            Some(_) if items.len() == limit => return Err(ParseError::too_many("moves", limit)),
            Some((item, rest)) => {
                items.push(item);
                rest
            }
            None => {
                skip(rest, !items.is_empty()).ok_or_else(|| unreadable(text, rest, &expected))?
            }
        };
    }
    Ok(items)
}

fn unreadable(text: &str, rest: &str, expected: impl Fn(&str) -> &'static str) -> ParseError {
    // A move number is refused for what follows it.
    let after_number = Some(split_digits(rest)).filter(|(digits, _)| !digits.is_empty());
    let after_number = after_number.and_then(|(_, rest)| rest.strip_prefix(['.', ')']));
    let rest = after_number.filter(|it| !it.chars().all(is_space)).unwrap_or(rest);
    let rest = rest.trim_start_matches(is_space);
    let word = rest.split(is_space).next().unwrap_or(rest);
    let line = numbered_lines(&text[..text.len() - rest.len() + word.len()]).count();
    invalid!("Found {}; expected {}.", quote(word), expected(rest)).on_line(line)
}

/// Skips a separator or a move number.
fn skip_filler(text: &str) -> Option<&str> {
    let (digits, rest) = split_digits(text);
    if digits.is_empty() {
        return text.strip_prefix(|c| is_space(c) || ",;-–>→=[]()'\"".contains(c));
    }
    // Only a move may follow a move number, or `2, 1` would be skipped as two of them.
    let spaced = rest.trim_start_matches(is_space);
    let after = spaced.trim_start_matches(['.', ')', ':', '…']).trim_start_matches(is_space);
    let is_last = after.is_empty() && spaced.starts_with('.');
    (is_last || Turn::split(after).is_some()).then_some(after)
}

/// Skips a `[Tag "value"]`, a `{comment}`, or the score that ends the text.
fn skip_pgn(text: &str, has_begun: bool) -> Option<&str> {
    let mut after_score = match text.chars().next()? {
        '[' if !has_begun => return skip_tag(&text[1..]),
        '{' => return skip_comment(text),
        '(' => skip_score(&text[1..])?.strip_prefix(')')?,
        '*' | '½' | '0'..='9' => skip_score(text)?,
        _ => return None,
    };
    while let Some(rest) = after_score.strip_prefix(is_space).or_else(|| skip_comment(after_score))
    {
        after_score = rest;
    }
    after_score.is_empty().then_some(after_score)
}

fn skip_comment(text: &str) -> Option<&str> {
    Some(text.strip_prefix('{')?.split_once('}')?.1)
}

fn skip_tag(text: &str) -> Option<&str> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let value = text.strip_prefix(is_name)?.trim_start_matches(is_name).strip_prefix(' ')?;
    let value = value.trim_start().strip_prefix('"')?;
    value.match_indices('"').find_map(|(at, _)| value[at + 1..].trim_start().strip_prefix(']'))
}

fn skip_score(text: &str) -> Option<&str> {
    if let Some(rest) =
        ["*", "1/2-1/2", "½-½"].into_iter().find_map(|result| text.strip_prefix(result))
    {
        return Some(rest);
    }
    let after_dash = split_digits(text).1.trim_start_matches(' ').strip_prefix(['-', '–', ':'])?;
    let (digits, rest) = split_digits(after_dash.trim_start_matches(' '));
    (!digits.is_empty()).then_some(rest)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    fn named((file, rank): (u8, u32)) -> (Name, String) {
        (Name { rank, file: file.into() }, format!("{}{rank}", char::from(b'a' + file)))
    }

    fn join(words: Vec<String>, gap: &str, numbered: bool) -> String {
        let number = |(n, word)| if numbered { format!(" {}. {word}", n + 1) } else { word };
        words.into_iter().enumerate().map(number).collect::<Vec<_>>().join(gap)
    }

    proptest! {
        #![proptest_config(crate::notation::seeded(1000))]

        #[test]
        fn transcripts_round_trip(
            turns in prop::collection::vec(prop::option::weighted(0.8, (0..26_u8, 1..27_u32)), 0..30),
            pass in select(&["pass", "PA", "ps", "--"]),
            gap in select(&["", " ", ", ", ";", "\r\n", " {a1!} ", " --> "]),
            numbered: bool,
            tags in select(&["", "[Event \"b2 [final]\"]\n[Result \"3-1\" ]\n"]),
            score in select(&["", " 34-30", "\n*\n", " 1/2-1/2", " ½-½", " (34-30)", " 34-30 {on time} "]),
        ) {
            let (turns, words): (Vec<_>, _) = turns.into_iter().map(|turn| match turn.map(named) {
                Some((square, name)) => (Turn::Place(Written::Named(square)), name),
                None => (Turn::Pass, pass.to_owned()),
            }).unzip();
            let text = format!("{tags}{}{score}", join(words, gap, numbered));
            prop_assert_eq!(transcript(&text, 30), Ok(turns), "{}", text);
        }

        #[test]
        fn paths_round_trip(
            squares in prop::collection::vec((0..26_u8, 1..200_u32), 0..30),
            gap in select(&["", " ", "-", " -> ", " → ", ",\r\n", "', '"]),
            numbered: bool,
        ) {
            let (squares, words): (Vec<_>, _) = squares.into_iter().map(named).unzip();
            prop_assert_eq!(path(&join(words, gap, numbered).to_uppercase(), 30), Ok(squares));
        }

        #[test]
        fn any_text_is_read_within_the_limit_or_refused_briefly(
            text in "[aps0-2 .\n\\[\\]\"{}é*-]{0,30}|\\PC{0,200}",
        ) {
            for outcome in [path(&text, 3).map(|it| it.len()), transcript(&text, 3).map(|it| it.len())] {
                match outcome {
                    Ok(count) => prop_assert!(count <= 3),
                    Err(ParseError::Invalid(why) | ParseError::OverLimit(why)) => prop_assert!(why.len() < 500),
                }
            }
        }
    }

    #[test]
    fn numbers_that_number_no_move_are_refused() {
        for text in ["0,0 2,1", "(0, 0) (2, 1)", "a1 17", "37 44 19", "f5 34-30 d6"] {
            assert!(path(text, 9).is_err() && transcript(text, 9).is_err(), "{text}");
        }
    }
}
