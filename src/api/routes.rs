//! The routes. The router, the OpenAPI document and the metrics all go by this list.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use axum::routing::{MethodRouter, post};
use schemars::{Schema, SchemaGenerator};

use super::admission::{Pool, Upload};
use super::batch::{Batch, Items};
use super::items::Requests;
use super::single::Single;
use crate::questions::file::{File, FileQuestion, GameInFile, InFile};
use crate::questions::json::Source;
use crate::questions::knight::{SolveRequest, TourPuzzleRequest, TourRequest};
use crate::questions::reversi::{BestMoveRequest, GamePuzzleRequest, GameRequest, MoveRequest};
use crate::questions::rooks::{ReplayRequest, RooksPuzzleRequest, RooksRequest};
use crate::questions::{Failure, ItemError, Problem, Question, respond};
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
];

pub(super) static FILE_ROUTES: &[FileRoute] = &[
    FileRoute::of::<GameRequest>(
        "/reversi-game/file",
        "checkGameFile",
        "Check every Reversi game of a file: PGN, GGF, SGF, WTHOR, or one transcript a line.",
        "[Black \"Ada\"]\n[Result \"64-0\"]\n1. e6 f6 2. c4 c5 3. c6 e3 4. e2 d6 5. g6\n",
    ),
    FileRoute::of::<TourRequest>(
        "/knight-tour/file",
        "checkTourFile",
        "Check every whole tour in a program's output.",
        "Solution:\n 1  4  7 10\n12  9  2  5\n 3  6 11  8\nFound in 2 ms\n",
    ),
    FileRoute::of::<RooksRequest>(
        "/peaceful-board/file",
        "pacifyRooksFile",
        "How few moves make the rooks in a program's output peaceful?",
        "R . .\nR R .\n. . .\n",
    ),
];

pub(super) type Define = fn(&mut SchemaGenerator) -> Schema;
pub(super) type Respond = fn(Source<'_>, &mut Budget, &mut Vec<u8>) -> Result<(), Failure>;
type Handler = MethodRouter<Arc<Pool>>;

/// A route that takes JSON, and its batch.
pub(super) struct Route {
    pub(super) path: &'static str,
    /// What generated clients call it.
    pub(super) id: &'static str,
    pub(super) summary: &'static str,
    /// A request that gets a verdict.
    pub(super) example: &'static str,
    pub(super) request: Define,
    pub(super) reply: Define,
    pub(super) respond: Respond,
    handlers: fn() -> [Handler; 2],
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
            request: SchemaGenerator::subschema_for::<Q>,
            reply: SchemaGenerator::subschema_for::<Q::Reply>,
            respond: respond::<Q>,
            handlers: || [post(single::<Q>), post(batch::<Requests<Q>>)],
        }
    }

    pub(super) fn batch_path(&self) -> String {
        format!("{}/batch", self.path)
    }
}

/// A route whose body is a file, and whose other fields are in its query string.
pub(super) struct FileRoute {
    pub(super) path: &'static str,
    pub(super) id: &'static str,
    pub(super) summary: &'static str,
    /// A file with one item.
    pub(super) example: &'static str,
    pub(super) request: Define,
    /// The fields of the request that the file stands in for.
    pub(super) content: &'static [&'static str],
    /// An item's verdict, and its error.
    pub(super) results: [Define; 2],
    pub(super) respond: Respond,
    handler: fn() -> Handler,
}

impl FileRoute {
    const fn of<Q: FileQuestion>(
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
            request: SchemaGenerator::subschema_for::<Q>,
            content: Q::CONTENT,
            results: if Q::IS_OF_GAMES {
                [
                    SchemaGenerator::subschema_for::<GameInFile<Q::Reply>>,
                    SchemaGenerator::subschema_for::<GameInFile<ItemError>>,
                ]
            } else {
                [
                    SchemaGenerator::subschema_for::<InFile<Q::Reply>>,
                    SchemaGenerator::subschema_for::<InFile<ItemError>>,
                ]
            },
            respond: |file, budget, out| {
                File::<Q>::new(&[], || Ok(file.text().into()), "", budget)?
                    .write_verdict(0, budget, out)
            },
            handler: || post(batch::<File<Q>>),
        }
    }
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
    let json = ROUTES.iter().flat_map(|route| {
        [route.path.into(), route.batch_path()].into_iter().zip((route.handlers)())
    });
    json.chain(FILE_ROUTES.iter().map(|route| (route.path.into(), (route.handler)())))
}

pub(crate) fn post_paths() -> impl Iterator<Item = String> {
    handlers().map(|(path, _)| path)
}
