//! Advice, which tells the programmer what to send instead.

use schemars::JsonSchema;
use serde::Serialize;

use crate::notation::ErrorKind;

/// For the programmer: what to send if the request was meant otherwise than it was read.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(super) struct Advice {
    /// The name of the request's field to add or change.
    field: &'static str,
    /// What to send in that field, and when.
    pub(super) message: &'static str,
}

impl Advice {
    pub(super) const LEGEND_AND_TURN: Self = Self::new(
        "legend",
        r#"Name the marks in a "legend", such as {"B": 1, "W": -1, "empty": 0}, and send "turn" too unless the text says who is to move."#,
    );

    pub(super) const fn new(field: &'static str, message: &'static str) -> Self {
        Self { field, message }
    }

    /// The field or the route that would mend a text that was refused for `kind`.
    pub(super) fn for_text(kind: &ErrorKind) -> Option<Self> {
        use ErrorKind::*;
        let (field, message) = match kind {
            SecondTour { .. } => (
                "text",
                "Send one tour at a time, or each on lines of its own to /knight-tour/file.",
            ),
            SecondGame => {
                ("text", "Send one game at a time, or a whole file to /reversi-game/file.")
            }
            NotSquare(_) => ("rows", r#"If it is one board, send its size as "rows" and "cols"."#),
            TwoSidesToMove(_) => ("turn", r#"Send the position as "board", where "turn" decides."#),
            BoardBeforeMoves => {
                ("text", r#"Send all of it as "text", or the position as "board"."#)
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
            MovesAfterBoard => {
                ("text", r#"To play them, send all of it to /reversi-game as "text"."#)
            }
            Fen => (
                "board",
                r#"Send the position as "board", in rows of cells, and any game from it as "moves"."#,
            ),
            _ => return None,
        };
        Some(Self::new(field, message))
    }
}
