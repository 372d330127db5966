//! The solvers, and the API without sockets, on one core: `cargo bench`.
#![allow(clippy::unwrap_used, missing_docs, reason = "a benchmark")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use boardcheck::solver::Budget;
use boardcheck::solver::knight::{self, Board, Outcome, Rules};
use boardcheck::solver::reversi::{Game, Status};
use boardcheck::solver::rooks::Position;
use boardcheck::solver::{Grid, Size, Square};
use bytes::Bytes;
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use fastrand::Rng;
use http_body_util::{BodyExt, Full};
use serde_json::json;
use tower::ServiceExt;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Sides whose boards have about ten times the squares of the one before.
const SIDES: [u32; 3] = [100, 316, 1000];

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    games(&mut criterion);
    tours(&mut criterion);
    rooks(&mut criterion);
    hints(&mut criterion);
    criterion.final_summary();
}

fn board(side: u32) -> Board {
    Board::new(Size::new(side, side).unwrap())
}

fn solve(board: &Board, path: &[Square], rules: Rules) -> Outcome {
    knight::hint(board, path.iter().copied(), rules, &mut Budget::unlimited()).unwrap().outcome
}

/// The transcript of a random game, played to its end.
fn random_game(rng: &mut Rng) -> String {
    let (mut game, mut transcript) = (Game::default(), String::new());
    while let Status::Playing { turn, .. } = game.status() {
        let square = rng.choice(Vec::from_iter(game.board().moves(turn))).unwrap().square();
        game.play(square).unwrap();
        transcript += &format!("{}{}", char::from(b'a' + square.col as u8), square.row + 1);
    }
    transcript
}

/// A game as tournament archives write it.
fn pgn(transcript: &str) -> String {
    let tags =
        "[Event \"Open\"]\n[Date \"2027\"]\n[Black \"A\"]\n[White \"B\"]\n[Result \"32-32\"]\n";
    let lines = (1..).zip(transcript.as_bytes().chunks(4)).map(|(number, moves)| {
        let (first, second) = str::from_utf8(moves).unwrap().split_at(2);
        format!("{number}. {first} {second}\n")
    });
    format!("{tags}{}\n", lines.collect::<String>())
}

fn outcome(transcript: &str) -> Status {
    let mut game = Game::default();
    for &[file, rank] in transcript.as_bytes().as_chunks().0 {
        game.play(Square::new((rank - b'1').into(), (file - b'a').into())).unwrap();
    }
    game.status()
}

/// Whole games from transcript to verdict: by the rules alone, as a batch, and as a file.
fn games(criterion: &mut Criterion) {
    const GAMES: u64 = 5000;
    let mut rng = Rng::with_seed(1);
    let transcripts = Vec::from_iter((0..GAMES).map(|_| random_game(&mut rng)));
    let lines = transcripts.iter().map(|moves| format!("{}\n", json!({ "moves": moves })));
    let body = Bytes::from(lines.collect::<String>());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    let service = boardcheck::service();
    let file = Bytes::from(transcripts.iter().map(|it| pgn(it)).collect::<String>());
    let replay = async |route: &str, body: &Bytes| {
        let request = hyper::Request::post(route).body(Full::new(body.clone()));
        let reply = service.clone().oneshot(request.unwrap()).await.unwrap();
        reply.into_body().collect().await.unwrap().to_bytes()
    };
    let mut group = criterion.benchmark_group("reversi");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(GAMES));
    group.bench_function("games", |bench| {
        bench.iter(|| {
            assert!(transcripts.iter().all(|it| matches!(outcome(it), Status::Over { .. })))
        });
    });
    for (name, route, body) in [
        ("games in a batch", "/reversi-game/batch", &body),
        ("games in a PGN file", "/reversi-game/file", &file),
    ] {
        let reply = runtime.block_on(replay(route, body));
        assert_eq!(memchr::memmem::find_iter(&reply, "\"over\":true").count() as u64, GAMES);
        group.bench_function(name, |bench| bench.iter(|| runtime.block_on(replay(route, body))));
    }
}

fn tours(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("knight");
    group.sampling_mode(SamplingMode::Flat);
    for side in SIDES {
        let (even, odd) = (board(side), board(side + 1));
        group.throughput(Throughput::Elements(even.square_count() as u64));
        group.bench_function(BenchmarkId::new("build closed", side), |bench| {
            bench.iter(|| solve(&even, &[], Rules::CLOSED));
        });

        let Outcome::Found(tour) = solve(&even, &[], Rules::CLOSED) else { unreachable!() };
        let mut steps = vec![0; tour.len()];
        (0..).zip(tour).for_each(|(step, at)| steps[(at.row * side + at.col) as usize] = step);
        let grid = Grid::new(side as usize, steps).unwrap();
        group.bench_function(BenchmarkId::new("check grid", side), |bench| {
            bench.iter(|| assert!(knight::check_grid(&even, &grid, 0, Rules::OPEN).closed));
        });

        let last = even.square_count() as i32 - 1;
        let steps = grid.cells().iter().map(|&step| if step == last - 1 { last } else { step });
        let spoilt = Grid::new(side as usize, steps.collect()).unwrap();
        group.bench_function(BenchmarkId::new("check spoilt grid", side), |bench| {
            bench.iter(|| assert!(!knight::check_grid(&even, &spoilt, 0, Rules::OPEN).closed));
        });

        let inner = [Square::new(side / 3, side / 3 + 2)];
        group.throughput(Throughput::Elements(odd.square_count() as u64));
        group.bench_function(BenchmarkId::new("build from inside", side + 1), |bench| {
            bench.iter(|| assert!(matches!(solve(&odd, &inner, Rules::OPEN), Outcome::Found(_))));
        });
    }
}

fn rooks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("rooks");
    group.sampling_mode(SamplingMode::Flat);
    for count in [10_000, 100_000, 1_000_000] {
        let mut rng = Rng::with_seed(1);
        let mut rooks =
            Vec::from_iter((0..count).map(|_| Square::new(rng.u32(..count), rng.u32(..count))));
        rooks.sort();
        // Two on one square are parted, since they would be refused early.
        while let Some(twin) = rooks.windows(2).position(|pair| pair[0] == pair[1]) {
            rooks[twin].col = rng.u32(..count);
            rooks.sort();
        }
        rng.shuffle(&mut rooks);
        group.throughput(Throughput::Elements(count.into()));
        group.bench_function(BenchmarkId::new("check and count", count), |bench| {
            bench.iter(|| Position::new(rooks.clone()).unwrap().min_moves());
        });
    }
}

/// A random legal path of two or more squares.
fn random_path(board: &Board, rng: &mut Rng) -> Vec<Square> {
    let (length, mut path) = (rng.usize(2..64), vec![Square::new(rng.u32(..8), rng.u32(..8))]);
    while path.len() < length {
        let verdict = knight::check_path(board, path.iter().copied(), Rules::OPEN);
        let Some(next) = rng.choice(verdict.next_squares.unwrap()) else { break };
        path.push(next);
    }
    path
}

/// Finishing random paths on a chessboard. What matters here is the slowest ones, and criterion has
/// no percentiles, so this prints its own.
fn hints(criterion: &mut Criterion) {
    const PATHS: usize = 100_000;
    let (board, mut rng) = (board(8), Rng::with_seed(1));
    let paths = Vec::from_iter((0..PATHS).map(|_| random_path(&board, &mut rng)));
    for (name, rules) in [("open", Rules::OPEN), ("closed", Rules::CLOSED)] {
        let (mut times, mut unknown) = (Vec::new(), 0);
        for path in &paths {
            let began = Instant::now();
            unknown += usize::from(solve(&board, path, rules) == Outcome::Unknown);
            times.push(began.elapsed());
        }
        times.sort();
        let (usual, slow, slowest) = (times[PATHS / 2], times[PATHS / 100 * 99], times[PATHS - 1]);
        let mut in_turn = paths.iter().cycle();
        criterion.bench_function(&format!("hints/{name}"), |bench| {
            bench.iter(|| solve(&board, black_box(in_turn.next().unwrap()), rules));
        });
        println!(
            "hints/{name}: {unknown} of {PATHS} unknown; half within {usual:.0?}, 99% within \
             {slow:.0?}, all within {slowest:.0?}\n"
        );
    }
}
