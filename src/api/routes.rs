//! The routes. The router, the OpenAPI document and the metrics all go by this list.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use axum::routing::{MethodRouter, post};
use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::admission::{Pool, Upload};
use super::batch::Batch;
use super::single::Single;
use crate::questions::file::{File, FileQuestion, Parts};
use crate::questions::knight::{SolveRequest, TourPuzzleRequest, TourRequest};
use crate::questions::reversi::{BestMoveRequest, GamePuzzleRequest, GameRequest, MoveRequest};
use crate::questions::rooks::{ReplayRequest, RooksPuzzleRequest, RooksRequest};
use crate::questions::{Body, Failure, ItemError, Items, Problem, Question, Requests, respond};
use crate::solver::Budget;

pub(super) static ROUTES: &[Route] = &[
    Route::of::<MoveRequest>(
        "/move-legal",
        "checkMove",
        "Is this Reversi move legal?",
        r#"{"board": ["...B....", "...W....", "...W....", "...W....",
                      "WBB.WWWB", "...B....", "...B....", "...W...."],
            "rMove": 4, "cMove": 3, "color": "B"}"#,
    ),
    Route::of::<GameRequest>(
        "/reversi-game",
        "playGame",
        "Where does this Reversi game stand, and what can be played?",
        r#"{"moves": "f5d6"}"#,
    ),
    Route::of::<BestMoveRequest>(
        "/reversi-game/solve",
        "solveGame",
        "Which Reversi move is best?",
        r#"{"board": ["WB..", "WWB.", "BBBB", "..W."], "turn": "W", "all": true}"#,
    ),
    Route::of::<GamePuzzleRequest>(
        "/reversi-game/puzzle",
        "makeGamePuzzle",
        "Give me a Reversi ending with one winning move.",
        r#"{"seed": "2027-01-01", "empties": 6}"#,
    ),
    Route::of::<TourRequest>(
        "/knight-tour",
        "checkTour",
        "Is this a knight's tour?",
        r#"{"grid": [[0, 3, 6], [5, 8, 1], [2, 7, 4]]}"#,
    ),
    Route::of::<SolveRequest>(
        "/knight-tour/solve",
        "solveTour",
        "Give me a tour, or finish mine, or tell me why none exists.",
        r#"{"rows": 3, "cols": 4, "path": ["a3", "c2"]}"#,
    ),
    Route::of::<TourPuzzleRequest>(
        "/knight-tour/puzzle",
        "makeTourPuzzle",
        "Give me a board with holes that a knight can tour.",
        r#"{"seed": "2027-01-01", "rows": 4}"#,
    ),
    Route::of::<RooksRequest>(
        "/peaceful-board",
        "pacifyRooks",
        "How few moves make these rooks peaceful, and which?",
        r#"{"rooks": [[0, 0], [1, 0], [1, 1]], "plan": true}"#,
    ),
    Route::of::<ReplayRequest>(
        "/peaceful-board/replay",
        "replayRooks",
        "Were these rook moves legal, and the fewest?",
        r#"{"rooks": [[0, 0], [1, 0], [1, 1]], "moves": [{"rook": 2, "to": [2, 1]}]}"#,
    ),
    Route::of::<RooksPuzzleRequest>(
        "/peaceful-board/puzzle",
        "makeRooksPuzzle",
        "Give me rooks to bring to peace.",
        r#"{"seed": "2027-01-01", "size": 4}"#,
    ),
    Route::of_file::<GameRequest>(
        "/reversi-game/file",
        "checkGameFile",
        "Check every Reversi game of a file: PGN, GGF, SGF, WTHOR, or one transcript a line.",
        "[Black \"Ada\"]\n[Result \"64-0\"]\n1. e6 f6 2. c4 c5 3. c6 e3 4. e2 d6 5. g6\n",
    ),
    Route::of_file::<TourRequest>(
        "/knight-tour/file",
        "checkTourFile",
        "Check every whole tour in a program's output.",
        "Solution:\n 1  4  7 10\n12  9  2  5\n 3  6 11  8\nFound in 2 ms\n",
    ),
    Route::of_file::<RooksRequest>(
        "/peaceful-board/file",
        "pacifyRooksFile",
        "How few moves make the rooks in a program's output peaceful?",
        "R . .\nR R .\n. . .\n",
    ),
];

pub(super) type Define = fn(&mut SchemaGenerator) -> Schema;
type Handler = MethodRouter<Arc<Pool>>;

pub(super) struct Route {
    pub(super) path: &'static str,
    /// What generated clients call it.
    pub(super) id: &'static str,
    pub(super) summary: &'static str,
    /// A body that gets one verdict.
    pub(super) example: &'static str,
    pub(super) takes: Takes,
    /// The schemas of its request, of a verdict, and of an item's error.
    pub(super) request: Define,
    pub(super) reply: Define,
    pub(super) error: Define,
    pub(super) respond: fn(&Body, &mut Budget, &mut Vec<u8>) -> Result<(), Failure>,
    handler: fn() -> Handler,
}

/// What a route's body is.
pub(super) enum Takes {
    /// A request. A list of them goes to its `/batch`.
    Json { batch: fn() -> Handler },
    /// A file, which stands in for these fields. The others are in the query string.
    File { content: &'static [&'static str] },
}

impl Route {
    const fn of<Q: Question>(
        path: &'static str,
        id: &'static str,
        summary: &'static str,
        example: &'static str,
    ) -> Self {
        Self {
            path,
            id,
            summary,
            example,
            takes: Takes::Json { batch: || post(batch::<Requests<Q>>) },
            request: define::<Q>,
            reply: define::<Q::Reply>,
            error: define::<ItemError>,
            respond: respond::<Q>,
            handler: || post(single::<Q>),
        }
    }

    const fn of_file<Q: FileQuestion>(
        path: &'static str,
        id: &'static str,
        summary: &'static str,
        example: &'static str,
    ) -> Self {
        Self {
            takes: Takes::File { content: Q::CONTENT },
            reply: define::<<Q::Parts as Parts>::Placed<Q::Reply>>,
            error: define::<<Q::Parts as Parts>::Placed<ItemError>>,
            respond: |file, budget, out| {
                File::<Q>::split(file, budget)?.write_verdict(0, budget, out)
            },
            handler: || post(batch::<File<Q>>),
            ..Self::of::<Q>(path, id, summary, example)
        }
    }

    pub(super) fn batch_path(&self) -> String {
        format!("{}/batch", self.path)
    }
}

fn define<T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    generator.subschema_for::<T>()
}

async fn single<Q: Question>(
    State(pool): State<Arc<Pool>>,
    upload: Upload,
) -> Result<Response, Problem> {
    pool.run(Single::<Q>::NEW, upload).await
}

async fn batch<I: Items>(
    State(pool): State<Arc<Pool>>,
    upload: Upload,
) -> Result<Response, Problem> {
    pool.run(Batch::<I>::NEW, upload).await
}

/// Every path that takes POST, with its handler.
pub(super) fn handlers() -> impl Iterator<Item = (String, Handler)> {
    let batches = ROUTES.iter().filter_map(|route| match route.takes {
        Takes::Json { batch } => Some((route.batch_path(), batch())),
        Takes::File { .. } => None,
    });
    ROUTES.iter().map(|route| (route.path.into(), (route.handler)())).chain(batches)
}

pub(crate) fn post_paths() -> impl Iterator<Item = String> {
    handlers().map(|(path, _)| path)
}
