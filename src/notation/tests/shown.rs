//! What each reader makes of a text, in one line that a fixture can state.

use crate::notation::board::{self, Legend, Position, Value};
use crate::notation::game::{self, Record};
use crate::notation::moves::Turn;
use crate::notation::square::Written;
use crate::notation::table::{self, Sides};
use crate::notation::tour::{self, Tour};
use crate::notation::{GameRecord, ParseError, games, squares};
use crate::solver::Grid;

/// The readers, by the request fields that they serve.
pub(super) const READERS: [&str; 9] =
    ["grid", "path", "rooks", "tour", "board", "moves", "game", "word", "file"];

/// `reader` may have `rows,cols` or a legend's `B,W,empty` after a colon.
pub(super) fn read(reader: &str, text: &str, limit: usize) -> Result<String, ParseError> {
    let (name, options) = reader.split_once(':').unwrap_or((reader, ""));
    let options: Vec<_> = options.split(',').collect();
    let side = |index| options.get(index).and_then(|side: &&str| side.parse().ok());
    let sides = Sides { rows: side(0), cols: side(1) };
    let legend = match (name, &options[..]) {
        ("board" | "game", [black, white, empty @ ..]) => {
            let empty = empty.first().map(|empty| Value::Text(empty));
            Some(Legend::new(Value::Text(black), Value::Text(white), empty)?)
        }
        _ => None,
    };
    Ok(match name {
        "grid" => grid(&table::grid(text, sides, limit)?),
        "path" => list(squares::path(text, limit)?, square),
        "rooks" => list(squares::rooks(text, limit)?, square),
        "tour" => match tour::read(text, sides, limit)? {
            Tour::Path(path) => list(path, square),
            Tour::Grid(steps) => grid(&steps),
        },
        "board" => position(&board::position(text, legend.as_ref())?),
        "moves" => record(game::moves(text, limit)?),
        "game" => record(game::read(text, legend.as_ref(), limit)?),
        "word" => Turn::from_word(text).map_or("none".to_owned(), turn),
        "result" => {
            let record: GameRecord = text.parse()?;
            format!("{:?}", record.result.as_ref().map(|it| it.agrees(&record.replay().unwrap())))
        }
        "file" => list(games(text)?, |entry| {
            let read = game::read(entry.text, None, limit);
            let moves = read.map_or("error".to_owned(), |record| record.turns.len().to_string());
            let tags: String =
                entry.tags().map(|(name, value)| format!(",{name}={value}")).collect();
            format!("{}:{moves}{tags}", entry.line)
        }),
        _ => panic!("no reader {name}"),
    })
}

fn list<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(" ")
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

fn turn(turn: Turn) -> String {
    match turn {
        Turn::Place(at) => square(at),
        Turn::Pass => "pass".to_owned(),
    }
}

fn position(position: &Position) -> String {
    let board = position.board.to_string().replace('\n', "/");
    let is_opening =
        board == "......../......../......../...WB.../...BW.../......../......../........";
    let parts = [if is_opening { "opening".to_owned() } else { board }].into_iter();
    let parts = parts.chain(position.turn.map(|turn| turn.to_string()));
    list(parts, |part| part)
}

fn record(record: Record) -> String {
    let parts = (record.start.iter().map(position))
        .chain(record.turns.into_iter().map(turn))
        .chain(record.result.map(|result| format!("({})", result.written())))
        .chain(record.has_other_fen.then(|| "other-fen".to_owned()))
        .chain(record.has_game_on_each_line.then(|| "game-a-line".to_owned()));
    list(parts, |part| part)
}
