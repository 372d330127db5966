//! Byte-order marks, and the UTF-16 that Windows PowerShell writes.

use std::borrow::Cow;

use crate::api::problem::{Code, Problem};

/// `bytes` without a leading UTF-8 byte-order mark.
pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// A body without its byte-order mark, converted if that says UTF-16. It must keep to the body
/// `limit` as UTF-8 too. UTF-8 is not checked here.
pub(crate) fn to_utf8(body: &[u8], limit: usize) -> Result<Cow<'_, [u8]>, Problem> {
    let (bytes, unit): (_, fn(_) -> _) = match body {
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        _ => return Ok(without_mark(body).into()),
    };
    let (units, []) = bytes.as_chunks() else { return Err(not_utf16()) };
    let mut text = String::with_capacity(limit.min(3 * units.len()));
    for decoded in char::decode_utf16(units.iter().copied().map(unit)) {
        let next = decoded.map_err(|_| not_utf16())?;
        if text.len() + next.len_utf8() > limit {
            return Err(Problem::too_large(limit));
        }
        text.push(next);
    }
    Ok(text.into_bytes().into())
}

fn not_utf16() -> Problem {
    Problem::new(
        Code::MalformedJson,
        "Line 1, column 1 has a UTF-16 byte-order mark, but the rest is not UTF-16. Send the file \
         with curl's --data-binary, as -d drops some bytes.",
    )
}
