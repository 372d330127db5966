//! What all notations have in common: spaces, lines, numbers, titles and full-width characters.

use std::borrow::Cow;

use super::error::ParseError;

/// White space, and the invisible marks that come along with pasted text.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

pub(super) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

/// The first word of `text`, after any spaces, and the rest.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let text = skip_spaces(text);
    text.split_at(text.find(is_space).unwrap_or(text.len()))
}

/// The digits that `text` begins with, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// The first line of `text`, and the lines after it. A line ends in LF, CRLF or CR.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    // Looking at whole blocks lets the compiler use vector instructions.
    let blocks = text.as_bytes().as_chunks::<16>().0.iter();
    let clear = blocks.take_while(|block| !block.iter().fold(false, |any, it| any | is_end(it)));
    let from = 16 * clear.count();
    let end = text.as_bytes()[from..].iter().position(is_end).map_or(text.len(), |at| from + at);
    let (line, rest) = text.split_at(end);
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest))
}

/// The lines of `text` that have more than spaces, with their numbers from 1.
pub(super) fn numbered_lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut number = 0;
    let lines = std::iter::from_fn(move || {
        let empty_lines = text.bytes().take_while(|&byte| byte == b'\n').count();
        let (line, rest) = split_line(Some(&text[empty_lines..]).filter(|it| !it.is_empty())?);
        (number, text) = (number + empty_lines + 1, rest);
        Some((number, line))
    });
    lines.filter(|(_, line)| line.bytes().any(|byte| byte != b' '))
}

/// Where `part`, which was cut from `text`, begins in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// `text` with full-width ASCII, such as `Ｆ５`, as ASCII.
pub(super) fn narrow(text: &str) -> Cow<'_, str> {
    let to_ascii =
        |c: char| matches!(c, '！'..='～').then(|| char::from((c as u32 - 0xfee0) as u8));
    if text.is_ascii() || !text.chars().any(|c| to_ascii(c).is_some()) {
        return Cow::Borrowed(text);
    }
    let mut narrowed = String::with_capacity(text.len());
    narrowed.extend(text.chars().map(|c| to_ascii(c).unwrap_or(c)));
    Cow::Owned(narrowed)
}

/// Reads `text` as it stands, and failing that as ASCII. So a full-width `｝` does not end a comment.
pub(super) fn or_narrowed<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    read(text).or_else(|error| {
        error.or_try(|error| match narrow(text) {
            Cow::Owned(narrowed) => read(&narrowed),
            Cow::Borrowed(_) => Err(error),
        })
    })
}

/// The largest whole number that every JSON library holds exactly.
pub(crate) const MAX_NUMBER: i64 = (1 << 53) - 1;

/// Reads a whole number that a double holds exactly: `4`, `-4`, `4.`, `4.0` or `4.0e+00`.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    let (digits, rest) = split_digits(text.strip_prefix('-').unwrap_or(text));
    let number = match rest.as_bytes() {
        _ if digits.is_empty() => return None,
        [] => text.parse().ok()?,
        b".000" => return None, // `1.000` is a thousand in much of the world.
        // Without a point or a sign, `1e5` is likelier a move's number and its square.
        [b'.', ..] | [b'e' | b'E', b'+', ..] => {
            text.parse().ok().filter(|number: &f64| number.fract() == 0.0)? as i64
        }
        _ => return None,
    };
    (-MAX_NUMBER..=MAX_NUMBER).contains(&number).then_some(number)
}

/// Skips a Markdown code fence, with the name of its language.
pub(super) fn skip_fence(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("```")?.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    rest.chars().next().is_none_or(is_space).then_some(rest)
}

/// Parts a title, such as `Solution:` or `tour = [`, from the first number or square's name.
pub(super) fn split_title(text: &str) -> Option<(&str, &str)> {
    let before_digit = &text[..text.find(char::is_numeric)?];
    let title = before_digit.strip_suffix(|c: char| c.is_ascii_alphabetic());
    let title = title.unwrap_or(before_digit);
    let is_set_off = title.ends_with(|c| is_space(c) || ":=([{'\"#+".contains(c));
    // A last word of one letter may be a name that has lost its number.
    let words = title.trim_end_matches(|c: char| !c.is_alphabetic() && !":=".contains(c));
    let before_letter = words.strip_suffix(|c: char| c.is_ascii_alphabetic());
    let is_cut = before_letter.is_some_and(|before| !before.ends_with(char::is_alphabetic));
    // In `8x8`, 8 is no step's number and `x8` no square.
    let (digits, after) = split_digits(&text[title.len()..]);
    let is_size = !digits.is_empty() && after.starts_with(char::is_alphabetic);
    (is_set_off && !is_cut && !is_size).then(|| text.split_at(title.len()))
}
