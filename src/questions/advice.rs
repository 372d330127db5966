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
    /// The message for a `/file` route, whose fields are in the query string.
    #[serde(skip)]
    for_file: &'static str,
}

impl Advice {
    pub(super) const LEGEND_AND_TURN: Self = Self::new(
        "legend",
        r#"Name the marks in a "legend", such as {"B": 1, "W": -1, "empty": 0}, and send "turn" too unless the text says who is to move."#,
    )
    .for_file(
        r#"Name the marks in the query, as in ?legend={"B":1,"W":-1,"empty":0}, and add &turn=B or W unless the text says who is to move."#,
    );

    pub(super) const fn new(field: &'static str, message: &'static str) -> Self {
        Self { field, message, for_file: message }
    }

    /// This advice, with other words for a `/file` route.
    pub(super) const fn for_file(self, for_file: &'static str) -> Self {
        Self { for_file, ..self }
    }

    /// This advice as a `/file` route gives it.
    pub(super) fn in_file(&self) -> Self {
        Self::new(self.field, self.for_file)
    }

    /// The field or the route that would mend a text that was refused for `kind`.
    pub(super) fn for_text(kind: &ErrorKind) -> Option<Self> {
        use ErrorKind::*;
        let (field, message, for_file) = match kind {
            SecondTour { .. } => (
                "text",
                "Send one tour at a time, or each on lines of its own to /knight-tour/file.",
                "Put each tour on lines of its own.",
            ),
            SecondGame => (
                "text",
                "Send one game at a time, or a whole file to /reversi-game/file.",
                "Begin each game on a line of its own, after a blank line.",
            ),
            GameGoesOn => (
                "text",
                r#"Send one game to /reversi-game as "text"."#,
                r#"Put each game on one line, or send this one to /reversi-game as "text"."#,
            ),
            NotSquare(_) | FlatList(_) | TooFewSquares(_) => (
                "rows",
                r#"If it is one whole board, send its size as "rows" and "cols"."#,
                "If it is one whole board, add its size to the query, as in ?rows=4&cols=6.",
            ),
            TwoSidesToMove(_) => (
                "turn",
                r#"Send the position as "board", where "turn" decides."#,
                "Leave out the line, or the query's turn.",
            ),
            WhiteBegins => (
                "turn",
                r#"If white may begin, send "turn": "W"."#,
                "If white may begin, add ?turn=W to the query.",
            ),
            NoSideToMove => {
                ("turn", r#"Send "turn": "B" or "W"."#, "Add ?turn=B or ?turn=W to the query.")
            }
            NumberAsMark(_) => (
                "legend",
                r#"Say which with a "legend", such as {"B": 1, "W": -1, "empty": 0}."#,
                r#"Say which in the query, as in ?legend={"B":1,"W":-1,"empty":0}."#,
            ),
            SwappedMarks(_) => (
                "legend",
                r#"Say so in a "legend", such as {"B": "O", "W": "X", "empty": "."}."#,
                r#"Say so in the query, as in ?legend={"B":"O","W":"X","empty":"."}."#,
            ),
            UnknownMark(_) | TwoMarks { .. } => (
                "legend",
                r#"Name your own marks in a "legend", such as {"B": "X", "W": "O", "empty": [".", "*"]}."#,
                r#"Name your own marks in the query, as in ?legend={"B":"X","W":"O","empty":[".","*"]}."#,
            ),
            BoardBeforeMoves => {
                return Some(Self::new(
                    "text",
                    r#"Send all of it as "text", or the position as "board"."#,
                ));
            }
            MovesAfterBoard => {
                return Some(Self::new(
                    "text",
                    r#"To play them, send all of it to /reversi-game as "text"."#,
                ));
            }
            Fen => (
                "board",
                r#"Send the position as "board", in rows of cells, and any game from it as "moves"."#,
                r#"Send this game to /reversi-game, with its position as "board" and the rest as "moves"."#,
            ),
            _ => return None,
        };
        Some(Self::new(field, message).for_file(for_file))
    }
}
