//! The servers that boardcheck is measured beside.

use std::io;
use std::net::TcpListener;
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, MatchedPath, Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use axum::routing::post;
use axum::serve::ListenerExt;
use axum::{Json, Router};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::CorsLayer;
use tower_http::request_id::{MakeRequestUuid, PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::timeout::TimeoutLayer;
use tower_http::trace::TraceLayer;

use crate::answers::{knight_tour, move_legal, peaceful_board};

const BODY_LIMIT: usize = 64 << 20;

/// Takes a free port, and tells it as boardcheck does.
fn listen() -> io::Result<TcpListener> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    listener.set_nonblocking(true)?;
    println!("listening on http://{}", listener.local_addr()?);
    Ok(listener)
}

/// axum without middleware.
pub fn bare() -> Router {
    Router::new()
        .route("/move-legal", post(async |Json(request)| Json(move_legal(request))))
        .route("/knight-tour", post(async |Json(request)| Json(knight_tour(request))))
        .route("/peaceful-board", post(async |Json(request)| Json(peaceful_board(request))))
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
}

type Durations = Family<[(&'static str, String); 2], Histogram>;

/// axum as it is usually deployed: with request ids, tracing, CORS, a deadline and a histogram.
pub fn usual() -> Router {
    let durations =
        Durations::new_with_constructor(|| Histogram::new(exponential_buckets(1e-4, 3.0, 11)));
    bare().route_layer(from_fn_with_state(durations, time)).layer(
        ServiceBuilder::new()
            .layer(SetRequestIdLayer::x_request_id(MakeRequestUuid))
            .layer(PropagateRequestIdLayer::x_request_id())
            .layer(TraceLayer::new_for_http())
            .layer(CorsLayer::permissive())
            .layer(CatchPanicLayer::new())
            .layer(TimeoutLayer::with_status_code(
                StatusCode::REQUEST_TIMEOUT,
                Duration::from_secs(30),
            )),
    )
}

async fn time(
    durations: State<Durations>,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Response {
    let start = Instant::now();
    let response = next.run(request).await;
    let labels = [("route", route.as_str().into()), ("status", response.status().as_str().into())];
    durations.get_or_create(&labels).observe(start.elapsed().as_secs_f64());
    response
}

pub fn serve_axum(app: Router) -> io::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listen()?)?;
        axum::serve(listener.tap_io(|socket| drop(socket.set_nodelay(true))), app).await
    })
}

pub fn serve_actix() -> io::Result<()> {
    use actix_web::web::{Json, JsonConfig, post};
    use actix_web::{App, HttpServer, rt::System};

    let app = || {
        App::new()
            .app_data(JsonConfig::default().limit(BODY_LIMIT))
            .route("/move-legal", post().to(async |Json(request)| Json(move_legal(request))))
            .route("/knight-tour", post().to(async |Json(request)| Json(knight_tour(request))))
            .route(
                "/peaceful-board",
                post().to(async |Json(request)| Json(peaceful_board(request))),
            )
    };
    System::new().block_on(async { HttpServer::new(app).listen(listen()?)?.run().await })
}
