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

/// The same for a position that was sent without `turn`, which a new `legend` may need beside it.
pub(super) fn reading_without_turn(
    pointer: &str,
) -> impl Fn(solver::Failure<ParseError>) -> Failure {
    const BOTH: Advice = Advice::new(
        "legend",
        r#"Name the marks in a "legend", such as {"B": 1, "W": -1, "empty": 0}, and send "turn" too unless the text says who is to move."#,
    );
    move |failure| match failure {
        solver::Failure::Refused(
            error @ ParseError {
                kind: ErrorKind::NumberAsMark(_) | ErrorKind::UnknownMark(_), ..
            },
        ) => Problem::invalid(pointer, error).with_advice(BOTH).into(),
        failure => reading(pointer)(failure),
    }
}

fn advice(kind: &ErrorKind) -> Option<Advice> {
    use ErrorKind::*;
    let (field, message) = match kind {
        SecondTour { .. } => {
            ("text", "Send one tour at a time, or each on lines of its own to /knight-tour/file.")
        }
        SecondGame => ("text", "Send one game at a time, or a whole file to /reversi-game/file."),
        NotSquare(_) => ("rows", r#"If it is one board, send its size as "rows" and "cols"."#),
        TwoSidesToMove(_) => ("turn", r#"Send the position as "board", where "turn" decides."#),
        BoardBeforeMoves => ("text", r#"Send all of it as "text", or the position as "board"."#),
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
