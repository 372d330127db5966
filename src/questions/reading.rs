//! A reader's error as a problem, with advice on the field or the route that would mend it.

use super::fault::Advice;
use super::{Code, Failure, Problem};
use crate::notation::{ErrorKind, ParseError};
use crate::solver;

impl From<ParseError> for Problem {
    fn from(error: ParseError) -> Self {
        let code =
            if error.kind.is_over_limit() { Code::LimitExceeded } else { Code::InvalidRequest };
        Self::new(code, &error).with_advice(advice(&error.kind))
    }
}

/// Turns a reader's failure into one with the value at `pointer`.
pub(super) fn reading(pointer: &str) -> impl Fn(solver::Failure<ParseError>) -> Failure {
    move |failure| {
        failure.map(|error| {
            let pointer = if error.kind == ErrorKind::NoSideToMove { "/turn" } else { pointer };
            Problem::from(error).at(pointer)
        })
    }
}

fn advice(kind: &ErrorKind) -> Option<Advice> {
    use ErrorKind::*;
    let (field, message) = match kind {
        Several { things: "tours", .. } => {
            ("text", "Send one tour at a time, or all of them to /knight-tour/file.")
        }
        SeveralOnLine { things: "tours", .. } => {
            ("text", "Send one tour at a time, or each on lines of its own to /knight-tour/file.")
        }
        Several { things: "games", .. } | SecondGame => {
            ("text", "Send one game at a time, or a whole file to /reversi-game/file.")
        }
        FlatList(_) | TooFewSquares(_) => {
            ("rows", r#"Send the board's size as "rows" and "cols"."#)
        }
        NumberAsMark(_) => {
            ("legend", r#"Say which with a "legend", such as {"B": 1, "W": -1, "empty": 0}."#)
        }
        SwappedMarks(_) => {
            ("legend", r#"Say so in a "legend", such as {"B": "O", "W": "X", "empty": "."}."#)
        }
        UnknownMark(_) | TwoMarks { .. } => (
            "legend",
            r#"Name your own marks in a "legend", such as {"B": "X", "W": "O", "empty": [".", "*"]}."#,
        ),
        NoSideToMove => ("turn", r#"Send "turn": "B" or "W"."#),
        MovesAfterBoard => ("text", r#"To play them, send all of it to /reversi-game as "text"."#),
        Fen => (
            "board",
            r#"Send the position as "board", in rows of cells, and any game from it as "moves"."#,
        ),
        _ => return None,
    };
    Some(Advice::new(field, message))
}
