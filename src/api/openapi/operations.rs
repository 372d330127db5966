//! What the document says of each route beside its types. A test holds this list to the router.

use schemars::{Schema, SchemaGenerator};

use crate::api::json::Source;
use crate::api::problem::Failure;
use crate::api::question::{Question, respond};
use crate::api::routes::*;
use crate::solver::Budget;

pub(crate) static OPERATIONS: &[Operation] = &[
    Operation::of::<MoveRequest>(
        "/move-legal",
        "checkMove",
        "Is this Reversi move legal?",
        r#"{"board": ["...B....", "...W....", "...W....", "...W....",
                      "WBB.WWWB", "...B....", "...B....", "...W...."],
            "rMove": 4, "cMove": 3, "color": "B"}"#,
    ),
    Operation::of::<GameRequest>(
        "/reversi-game",
        "playGame",
        "Where does this Reversi game stand, and what can be played?",
        r#"{"moves": "f5d6"}"#,
    ),
    Operation::of::<BestMoveRequest>(
        "/reversi-game/solve",
        "solveGame",
        "Which Reversi move is best?",
        r#"{"board": ["WB..", "WWB.", "BBBB", "..W."], "turn": "W", "all": true}"#,
    ),
    Operation::of::<GamePuzzleRequest>(
        "/reversi-game/puzzle",
        "makeGamePuzzle",
        "Give me a Reversi ending with one winning move.",
        r#"{"seed": "2027-01-01", "empties": 6}"#,
    ),
    Operation::of::<TourRequest>(
        "/knight-tour",
        "checkTour",
        "Is this a knight's tour?",
        r#"{"grid": [[0, 3, 6], [5, 8, 1], [2, 7, 4]]}"#,
    ),
    Operation::of::<SolveRequest>(
        "/knight-tour/solve",
        "solveTour",
        "Give me a tour, or finish mine, or tell me why none exists.",
        r#"{"rows": 3, "cols": 4, "path": ["a3", "c2"]}"#,
    ),
    Operation::of::<TourPuzzleRequest>(
        "/knight-tour/puzzle",
        "makeTourPuzzle",
        "Give me a board with holes that a knight can tour.",
        r#"{"seed": "2027-01-01", "rows": 4}"#,
    ),
    Operation::of::<RooksRequest>(
        "/peaceful-board",
        "pacifyRooks",
        "How few moves make these rooks peaceful, and which?",
        r#"{"rooks": [[0, 0], [1, 0], [1, 1]], "plan": true}"#,
    ),
    Operation::of::<ReplayRequest>(
        "/peaceful-board/replay",
        "replayRooks",
        "Were these rook moves legal, and the fewest?",
        r#"{"rooks": [[0, 0], [1, 0], [1, 1]], "moves": [{"rook": 2, "to": [2, 1]}]}"#,
    ),
    Operation::of::<RooksPuzzleRequest>(
        "/peaceful-board/puzzle",
        "makeRooksPuzzle",
        "Give me rooks to bring to peace.",
        r#"{"seed": "2027-01-01", "size": 4}"#,
    ),
];

/// The one route that takes no JSON, and has no batch.
pub(crate) const FILE_PATH: &str = "/reversi-game/file";

pub(super) type Define = fn(&mut SchemaGenerator) -> Schema;

/// A route that takes JSON, and its batch.
pub(crate) struct Operation {
    pub(crate) path: &'static str,
    /// What generated clients call it.
    pub(super) id: &'static str,
    pub(super) summary: &'static str,
    /// A request that gets a verdict.
    pub(super) example: &'static str,
    pub(super) request: Define,
    pub(super) reply: Define,
    pub(super) respond: Respond,
}

pub(super) type Respond = fn(Source<'_>, &mut Budget, &mut Vec<u8>) -> Result<(), Failure>;

impl Operation {
    const fn of<Q: Question>(
        path: &'static str,
        id: &'static str,
        summary: &'static str,
        example: &'static str,
    ) -> Self {
        let request = SchemaGenerator::subschema_for::<Q>;
        let reply = SchemaGenerator::subschema_for::<Q::Reply>;
        Self { path, id, summary, example, request, reply, respond: respond::<Q> }
    }

    pub(crate) fn batch_path(&self) -> String {
        format!("{}/batch", self.path)
    }
}
