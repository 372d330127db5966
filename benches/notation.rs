//! Each reader at a usual size and at ten times that: `cargo bench --no-default-features --bench notation`.
//! A linear reader has the same throughput at both.
#![allow(clippy::unwrap_used, missing_docs, reason = "a benchmark")]

use std::hint::black_box;
use std::time::Duration;

use boardcheck::notation::{
    Diagram, GameRecord, Legend, Mark, Rooks, Tour, games, parse_squares, parse_table, read_slides,
};
use boardcheck::solver::reversi::{Board, Color, Game, Status};
use boardcheck::solver::{Budget, Size};
use criterion::{BenchmarkId, Criterion, Throughput};
use fastrand::Rng;

/// The squares of a 100 × 100 board and of a 316 × 316 one.
const TOURS: [usize; 2] = [100 * 100, 316 * 316];
const BOARDS: [usize; 2] = [8 * 8, 26 * 26];
const MOVES: [usize; 2] = [60, 600];
/// The moves of a game on 26 × 26.
const LOGS: [usize; 2] = [50, 500];
const GAMES: [usize; 2] = [700, 7000];

/// What the costliest texts known are made of.
const PIECES: [&str; 16] = [
    " ", "\n", "a", "1", "1 ", "1\n", "f5", "f5\n", "X", "X\n", "-", "|", "[", "(0,0)", "a\n",
    "go on: ",
];

type Reader<'a> = dyn Fn(&str) -> bool + 'a;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let mut bench = |name, sizes: [usize; 2], write: fn(usize) -> String, read: fn(&str)| {
        let mut group = criterion.benchmark_group(name);
        for size in sizes {
            let text = write(size);
            group.throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(BenchmarkId::from_parameter(size), |b| {
                b.iter(|| read(black_box(&text)))
            });
        }
    };
    let table = |text: &str| drop(black_box(parse_table(text).unwrap()));
    let squares = |text: &str| drop(black_box(parse_squares(text, 8).unwrap()));
    let board = |text: &str| drop(black_box(text.parse::<Board>().unwrap()));
    let game = |text: &str| drop(black_box(text.parse::<GameRecord>().unwrap()));

    bench("printed table", TOURS, printed_table, table);
    bench("nested table", TOURS, |count| format!("{:?}", steps(count)), table);
    bench("names", TOURS, |count| names(count).join(" -> "), squares);
    bench("pairs", TOURS, pairs, squares);
    bench("run", BOARDS, |count| "-XO-".repeat(count / 4) + " X", board);
    bench("diagram", BOARDS, diagram, board);
    bench("transcript", MOVES, |count| names(count).concat(), game);
    bench("pgn", MOVES, pgn, game);
    bench("ggf", MOVES, ggf, game);
    bench("log", LOGS, log, game);
    bench("pgn file", GAMES, |count| pgn(60).repeat(count), read_file);
    bench("ggf file", GAMES, |count| ggf(60).repeat(count), read_file);
    bench("transcript file", GAMES, |count| (names(60).concat() + "\n").repeat(count), read_file);
    bench_runs(&mut criterion);
    criterion.final_summary();
}

/// Each reader on a run of one piece, and on that followed by a run of another. A reader that looks
/// back over the first run for each piece of the second slows down here.
fn bench_runs(criterion: &mut Criterion) {
    let legend = Legend::new(Mark::Number(1), Mark::Number(2), &[]).unwrap();
    let readers: [(&str, &Reader<'_>); 7] = [
        ("tour", &|text| text.parse::<Tour>().is_ok()),
        ("rooks", &|text| text.parse::<Rooks>().is_ok()),
        ("slides", &|text| read_slides(text, &mut Budget::unlimited()).is_ok()),
        ("board", &|text| text.parse::<Board>().is_ok()),
        ("legend", &|text| Diagram::read(text, Some(&legend), &mut Budget::unlimited()).is_ok()),
        ("game", &|text| text.parse::<GameRecord>().is_ok()),
        ("file", &|text| games(text).is_ok_and(|games| games.count() > 0)),
    ];
    for (name, read) in readers {
        let mut group = criterion.benchmark_group(format!("one piece/{name}"));
        for (piece, bytes) in PIECES.iter().flat_map(|piece| [(piece, 100_000), (piece, 1_000_000)])
        {
            let text = piece.repeat(bytes / piece.len());
            group.throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(BenchmarkId::new(format!("{piece:?}"), bytes), |b| {
                b.iter(|| read(black_box(&text)))
            });
        }
        group.finish();
        let mut group = criterion.benchmark_group(format!("runs/{name}"));
        for bytes in [1000, 10_000] {
            let runs = PIECES.map(|piece| piece.repeat(bytes / piece.len()));
            let texts = runs
                .iter()
                .flat_map(|one| runs.iter().map(move |other| format!("{one}{other}\nf5")));
            let texts = Vec::from_iter(texts);
            group.throughput(Throughput::Bytes(texts.iter().map(|text| text.len() as u64).sum()));
            group.bench_function(BenchmarkId::from_parameter(bytes), |b| {
                b.iter(|| texts.iter().filter(|text| read(black_box(text))).count())
            });
        }
    }
}

fn read_file(text: &str) {
    for entry in games(text).unwrap() {
        black_box((entry.tags().len(), entry.text.parse::<GameRecord>().unwrap()));
    }
}

fn steps(count: usize) -> Vec<Vec<usize>> {
    let mut steps: Vec<_> = (0..count).collect();
    Rng::with_seed(1).shuffle(&mut steps);
    steps.chunks(count.isqrt()).map(<[usize]>::to_vec).collect()
}

fn printed_table(count: usize) -> String {
    let row =
        |row: &Vec<usize>| row.iter().map(|step| format!("{step:6}")).collect::<String>() + "\n";
    steps(count).iter().map(row).collect()
}

fn names(count: usize) -> Vec<String> {
    let mut rng = Rng::with_seed(1);
    (0..count).map(|_| format!("{}{}", rng.char('a'..='h'), rng.u8(1..=8))).collect()
}

fn pairs(count: usize) -> String {
    let mut rng = Rng::with_seed(1);
    format!("{:?}", Vec::from_iter((0..count).map(|_| (rng.u8(..100), rng.u8(..100)))))
}

fn diagram(count: usize) -> String {
    let side = count.isqrt();
    let files: String = ('a'..='z').take(side).flat_map(|file| [' ', file]).collect();
    let rows: String =
        (1..=side).map(|rank| format!("\n{rank:2}{}", " X .".repeat(side / 2))).collect();
    format!("  {files}{rows}\nBlack to move")
}

/// The boards of a random game of `count` moves, with prompts between them.
fn log(count: usize) -> String {
    let size = Size::new(26, 26).unwrap();
    let mut game = Game::new(Board::opening(size).unwrap(), Color::Black);
    let (mut text, mut rng) = (String::new(), Rng::with_seed(1));
    while let Status::Playing { turn, .. } = game.status()
        && game.move_count() < count
    {
        for square in size.squares() {
            text += game.board().disc(square).map_or(" .", |it| [" X", " O"][it as usize]);
            text += if square.col == 25 { "\n" } else { "" };
        }
        text += "\nEnter your move:\n\n";
        game.play(rng.choice(Vec::from_iter(game.board().moves(turn))).unwrap().square()).unwrap();
    }
    text
}

fn pgn(count: usize) -> String {
    let line = |(number, pair): (usize, &[String])| format!("{number}. {}\n", pair.join(" "));
    let moves: String = (1..).zip(names(count).chunks(2)).map(line).collect();
    format!("[Event \"Open\"]\n[Black \"One\"]\n[White \"Two\"]\n[Result \"34-30\"]\n{moves}\n")
}

fn ggf(count: usize) -> String {
    let played = |(name, side): (&String, &str)| format!("{side}[{name}/1.50/0.2]");
    let moves: String =
        names(count).iter().zip(["B", "W"].into_iter().cycle()).map(played).collect();
    format!("(;GM[Othello]TY[8]RE[+4.000]BO[8 {}*]{moves};)\n", "---O*--- ".repeat(8))
}
