//! What each reader makes of a text, in one line that a fixture can state.

use boardcheck::notation::{
    Diagram, Expected, Form, GameRecord, Legend, Mark, Name, ParseError, Rooks, Setup, Steps, Tour,
    Written, games, parse_move, parse_places, parse_table, read_slides, tours,
};
use boardcheck::solver::reversi::{Board, Color};
use boardcheck::solver::{Budget, Failure, Grid, Size};

/// The readers, by the request fields that they serve.
pub(crate) const READERS: [&str; 10] =
    ["grid", "path", "rooks", "slides", "tour", "board", "game", "word", "file", "tours"];

/// `reader` may have `rows,cols` or a legend's `B,W,empty` after a colon.
pub(crate) fn read(reader: &str, text: &str) -> Result<String, ParseError> {
    attempt(reader, text, &mut Budget::unlimited()).map_err(|failure| match failure {
        Failure::Refused(error) => error,
        Failure::Interrupted(why) => panic!("{why}"),
    })
}

pub(crate) fn attempt(
    reader: &str,
    text: &str,
    budget: &mut Budget,
) -> Result<String, Failure<ParseError>> {
    let (name, options) = reader.split_once(':').unwrap_or((reader, ""));
    let options: Vec<_> = options.split(',').collect();
    let side = |index| options.get(index).and_then(|side: &&str| side.parse().ok());
    let size = side(0).zip(side(1)).and_then(|(rows, cols)| Size::new(rows, cols));
    let expected = |form| Expected { form, size, ..Expected::default() };
    let legend = match (name, &options[..]) {
        ("board" | "game" | "position", [black, white, empty @ ..]) => {
            let empty = Vec::from_iter(empty.iter().map(|empty| Mark::Text(empty)));
            Some(
                Legend::new(Mark::Text(black), Mark::Text(white), &empty)
                    .map_err(Failure::Refused)?,
            )
        }
        _ => None,
    };
    let setup = Setup { legend: legend.as_ref(), ..Setup::default() };
    Ok(match name {
        "grid" if size.is_none() => grid(&parse_table(text).map_err(Failure::Refused)?),
        "grid" => steps(Tour::read(text, expected(Form::Table), budget)?.steps),
        "path" => steps(Tour::read(text, expected(Form::Path), budget)?.steps),
        "tour" => steps(Tour::read(text, expected(Form::Any), budget)?.steps),
        "lines" => format!("{:?}", Tour::read(text, expected(Form::Any), budget)?.lines.unwrap()),
        "tours" => {
            list(tours(text, expected(Form::Any), 100, budget)?, |entry| entry.line.to_string())
        }
        "places" => {
            parse_places(text).map_or("none".into(), |places| list(places, |it| it.to_string()))
        }
        "rooks" => list(Rooks::read(text, 0, budget)?.squares, square),
        "slides" => list(read_slides(text, budget)?, |slide| slide.map(square).join(">")),
        "board" => {
            let diagram = Diagram::read(text, legend.as_ref(), budget)?;
            position(&diagram.board, diagram.turn)
        }
        "game" => record(GameRecord::read(text, setup, budget)?),
        "position" => {
            // The size and the side to move are sent, as far as the board alone gives them.
            let diagram = Diagram::read(text, legend.as_ref(), budget)?;
            let turn = diagram.turn.or(Some(Color::Black));
            let setup = Setup { turn, size: Some(diagram.board.size()), ..setup };
            position(GameRecord::read(text, setup, budget)?.start.board(), None)
        }
        "word" => parse_move(text).map_or("none".to_owned(), turn),
        "result" => {
            let record = GameRecord::read(text, setup, budget)?;
            format!("{:?}", record.result.as_ref().map(|it| it.agrees(&record.replay().unwrap())))
        }
        "colors" => {
            let record = GameRecord::read(text, setup, budget)?;
            record.transcript.turns().map(|turn| turn.color.map_or('?', Color::letter)).collect()
        }
        "file" => list(games(text).map_err(Failure::Refused)?, |entry| {
            let record = entry
                .excerpt()
                .ok()
                .and_then(|text| GameRecord::read(text, setup, &mut Budget::unlimited()).ok());
            let moves =
                record.map_or("error".to_owned(), |it| it.transcript.moves().len().to_string());
            let tags: String = entry
                .tags()
                .iter()
                .map(|(name, value)| format!(",{name}={}", value.escape_debug()))
                .collect();
            format!("{}:{moves}{tags}", entry.line).replace("\\\"", "\"")
        }),
        _ => panic!("no reader {name}"),
    })
}

fn list<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(" ")
}

fn steps(steps: Steps) -> String {
    match steps {
        Steps::Table { grid: table, .. } => grid(&table),
        Steps::Path { squares, .. } => list(squares, square),
    }
}

fn grid(grid: &Grid<i32>) -> String {
    let step = |&step: &i32| if step < 0 { ".".to_owned() } else { step.to_string() };
    let rows = grid.cells().chunks(grid.size().cols() as usize);
    rows.map(|row| list(row, step)).collect::<Vec<_>>().join(" / ")
}

fn square(square: Written) -> String {
    match square {
        Written::At(point) => format!("{},{}", point.row, point.col),
        Written::Named(name) => name.to_string(),
        Written::Index(index) => format!("#{index}"),
    }
}

fn turn(square: Option<Name>) -> String {
    square.map_or("pass".to_owned(), |name| name.to_string())
}

fn position(board: &Board, turn: Option<Color>) -> String {
    let rows = if *board == Board::default() {
        "opening".to_owned()
    } else {
        board.to_string().replace('\n', "/")
    };
    list([rows].into_iter().chain(turn.map(|turn| turn.to_string())), |part| part)
}

fn record(record: GameRecord) -> String {
    let parts =
        (record.own_turn.map(|turn| position(record.start.board(), Some(turn))).into_iter())
            .chain(record.transcript.moves().iter().copied().map(turn))
            .chain(record.result.map(|result| format!("({})", result.written())))
            .chain(record.has_game_on_each_line.then(|| "game-a-line".to_owned()));
    list(parts, |part| part)
}
