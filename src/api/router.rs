//! The routes, and their handlers.

use std::sync::Arc;

use axum::Router;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::post;

use super::admission::{Pool, Upload};
use super::batch::Batch;
use super::limits::Limits;
use super::openapi::{FILE_PATH, OPERATIONS};
use super::pages;
use super::problem::{Code, Problem};
use super::question::{JsonBody, Question};
use super::routes::*;
use crate::notation::quote;

/// The API and its pages as an [`axum::Router`], to serve as it is or to nest in another.
///
/// It keeps to `limits`, and needs a tokio runtime. CORS, request ids, probes, metrics and the
/// deadlines of connections are left to the application. The pages use relative URLs, so end the
/// prefix with a slash.
///
/// ```
/// use axum::Router;
/// use axum::routing::get;
/// use boardcheck::Limits;
///
/// let puzzles = boardcheck::router(Limits::default().with_body_limit(1 << 20));
/// let app: Router = Router::new().route("/", get("Hello")).nest("/puzzles/", puzzles);
/// ```
pub fn router<S>(limits: Limits) -> Router<S> {
    router_with(Arc::new(Pool::new(limits)), Router::new())
}

/// The same with a pool that the caller can watch, and with the `others` that it serves beside it.
pub(crate) fn router_with<S>(pool: Arc<Pool>, others: Router<Arc<Pool>>) -> Router<S> {
    Router::new()
        .route("/move-legal", post(answer::<MoveRequest>))
        .route("/move-legal/batch", post(batch::<MoveRequest>))
        .route("/reversi-game", post(answer::<GameRequest>))
        .route("/reversi-game/batch", post(batch::<GameRequest>))
        .route("/reversi-game/file", post(file))
        .route("/reversi-game/solve", post(answer::<BestMoveRequest>))
        .route("/reversi-game/solve/batch", post(batch::<BestMoveRequest>))
        .route("/reversi-game/puzzle", post(answer::<GamePuzzleRequest>))
        .route("/reversi-game/puzzle/batch", post(batch::<GamePuzzleRequest>))
        .route("/knight-tour", post(answer::<TourRequest>))
        .route("/knight-tour/batch", post(batch::<TourRequest>))
        .route("/knight-tour/solve", post(answer::<SolveRequest>))
        .route("/knight-tour/solve/batch", post(batch::<SolveRequest>))
        .route("/knight-tour/puzzle", post(answer::<TourPuzzleRequest>))
        .route("/knight-tour/puzzle/batch", post(batch::<TourPuzzleRequest>))
        .route("/peaceful-board", post(answer::<RooksRequest>))
        .route("/peaceful-board/batch", post(batch::<RooksRequest>))
        .route("/peaceful-board/replay", post(answer::<ReplayRequest>))
        .route("/peaceful-board/replay/batch", post(batch::<ReplayRequest>))
        .route("/peaceful-board/puzzle", post(answer::<RooksPuzzleRequest>))
        .route("/peaceful-board/puzzle/batch", post(batch::<RooksPuzzleRequest>))
        .merge(pages::router())
        .merge(others)
        .fallback(not_found)
        .method_not_allowed_fallback(wrong_method)
        .with_state(pool)
}

async fn answer<Q: Question>(
    State(pool): State<Arc<Pool>>,
    body: JsonBody<Q>,
) -> Result<Response, Problem> {
    pool.run(body).await
}

async fn batch<Q: Question>(
    State(pool): State<Arc<Pool>>,
    body: JsonBody<Q>,
) -> Result<Response, Problem> {
    pool.run(Batch::of_requests(body)).await
}

async fn file(State(pool): State<Arc<Pool>>, body: Upload) -> Result<Response, Problem> {
    pool.run(Batch::<GameFile>::new(body)).await
}

async fn not_found(request: Request) -> Problem {
    let routes = Vec::from_iter(OPERATIONS.iter().map(|operation| operation.path)).join(", ");
    let detail = format!(
        "There is no route {}. POST to one of {routes}, or to any of them with /batch after it, \
         or a file of games to {FILE_PATH}. GET /docs describes them.",
        quote(request.uri().path())
    );
    Problem::new(Code::NotFound, detail).closing(!request.body().is_end_stream())
}

async fn wrong_method(request: Request) -> Problem {
    let takes_post = post_paths().any(|path| path == request.uri().path());
    let allowed = if takes_post { "POST, with a body" } else { "GET" };
    let method = quote(request.method().as_str());
    let detail = format!("Found the method {method}; this route takes {allowed}.");
    Problem::new(Code::MethodNotAllowed, detail).closing(!request.body().is_end_stream())
}

/// Every path that [`router`] serves.
pub(crate) fn paths() -> impl Iterator<Item = String> {
    post_paths().chain(pages::paths().map(String::from))
}

pub(crate) fn post_paths() -> impl Iterator<Item = String> {
    let json =
        OPERATIONS.iter().flat_map(|operation| [operation.path.into(), operation.batch_path()]);
    json.chain([FILE_PATH.into()])
}
