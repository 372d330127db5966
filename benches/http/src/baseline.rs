//! The three puzzles as they are usually served: derived serde types, a bare answer, no checks and
//! no middleware.

use std::io;
use std::net::TcpListener;

use serde::Deserialize;
use serde_json::{Value, json};

const BODY_LIMIT: usize = 64 << 20;

/// Takes a free port, and tells it as boardcheck does.
fn listen() -> io::Result<TcpListener> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    listener.set_nonblocking(true)?;
    println!("listening on http://{}", listener.local_addr()?);
    Ok(listener)
}

pub fn serve_axum() -> io::Result<()> {
    use axum::{Json, Router, extract::DefaultBodyLimit, routing::post, serve::ListenerExt};

    let app = Router::new()
        .route("/move-legal", post(async |Json(request)| Json(move_legal(request))))
        .route("/knight-tour", post(async |Json(request)| Json(knight_tour(request))))
        .route("/peaceful-board", post(async |Json(request)| Json(peaceful_board(request))))
        .layer(DefaultBodyLimit::max(BODY_LIMIT));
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

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Move {
    board: Vec<Vec<char>>,
    r_move: i32,
    c_move: i32,
    color: char,
}

fn move_legal(Move { board, r_move, c_move, color }: Move) -> Value {
    let is_good_line = |(down, right): (i32, i32)| {
        let cell =
            |n: i32| board.get((r_move + n * down) as usize)?.get((c_move + n * right) as usize);
        let run =
            (1..).take_while(|&n| cell(n).is_some_and(|&it| it != '.' && it != color)).count();
        run > 0 && cell(run as i32 + 1) == Some(&color)
    };
    let directions = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    json!({ "legal": directions.into_iter().any(is_good_line) })
}

#[derive(Deserialize)]
struct Tour {
    grid: Vec<Vec<u32>>,
}

fn knight_tour(Tour { grid }: Tour) -> Value {
    let mut path = vec![(0, 0); grid.len() * grid.len()];
    for (row, steps) in grid.iter().enumerate() {
        for (col, &step) in steps.iter().enumerate() {
            path[step as usize] = (row, col);
        }
    }
    let leaps = path.array_windows().all(|[a, b]| a.0.abs_diff(b.0) * a.1.abs_diff(b.1) == 2);
    json!({ "valid": grid[0][0] == 0 && leaps })
}

#[derive(Deserialize)]
struct Rooks {
    rooks: Vec<[u32; 2]>,
}

fn peaceful_board(Rooks { rooks }: Rooks) -> Value {
    let moves_along = |axis: usize| -> u64 {
        let mut lines = Vec::from_iter(rooks.iter().map(|rook| rook[axis]));
        lines.sort_unstable();
        lines.into_iter().zip(0..).map(|(from, to)| u64::from(from.abs_diff(to))).sum()
    };
    json!({ "minMoves": moves_along(0) + moves_along(1) })
}
