//! Why text was refused, and the pieces that such sentences are made of.

/// The most squares or moves that the public readers take.
pub(crate) const LIMIT: usize = 2_000_000;

/// Why input was not accepted, as a sentence for whoever wrote it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It is outside the notation, or could be read in two ways.
    #[error("{0}")]
    Invalid(String),
    /// It holds more than the reader's limit.
    #[error("{0}")]
    OverLimit(String),
}

impl ParseError {
    /// There were more `things` than `limit`.
    pub(crate) fn too_many(things: &str, limit: usize) -> Self {
        Self::OverLimit(format!("Found more than {limit} {things}, which is the limit."))
    }

    /// The same error, said of a numbered line of the text.
    pub(super) fn on_line(self, line: usize) -> Self {
        match self {
            Self::Invalid(detail) => Self::Invalid(format!("Line {line}: {detail}")),
            over_limit => over_limit,
        }
    }

    /// The same error, said of the line of `text` on which its end, `rest`, begins.
    pub(super) fn at(self, text: &str, rest: &str) -> Self {
        let before = &text[..text.len() - rest.len()];
        let line_ends = before.bytes().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
        self.on_line(1 + line_ends - before.matches("\r\n").count())
    }

    /// Tries another reading, unless this one has shown the text to be too long.
    pub(super) fn or_try<T>(self, read: impl FnOnce(Self) -> Result<T, Self>) -> Result<T, Self> {
        match self {
            Self::Invalid(_) => read(self),
            Self::OverLimit(_) => Err(self),
        }
    }
}

/// Refuses input with a formatted sentence.
macro_rules! invalid {
    ($($sentence:tt)*) => { $crate::notation::ParseError::Invalid(format!($($sentence)*)) };
}
pub(crate) use invalid;

/// The start of `text` in quotes, with control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 32;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// `1 cell`, or `2 cells`.
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Adds one of at most `limit` `things`.
pub(super) fn push_within<T>(
    list: &mut Vec<T>,
    item: T,
    limit: usize,
    things: &str,
) -> Result<(), ParseError> {
    if list.len() >= limit {
        return Err(ParseError::too_many(things, limit));
    }
    list.push(item);
    Ok(())
}
