//! Text pictures, read back by the readers of pasted text.

use boardcheck::notation::{Diagram, Expected, Form, GameRecord, Setup, Steps, Tour};
use boardcheck::picture::{Format, Knight, Reversi};
use boardcheck::solver::knight::{self, Rules};
use boardcheck::solver::reversi::{self, Color, Move};
use boardcheck::solver::{Budget, Grid, Point, Size, Square};
use fastrand::Rng;

/// Mostly small, since a small board is the most easily taken for something else.
fn any_size(rng: &mut Rng) -> Size {
    let longest = rng.choice([3, 3, 8, 26]).unwrap();
    Size::new(rng.u32(1..=longest), rng.u32(1..=longest)).unwrap()
}

/// On the board, or just off it.
fn any_point(rng: &mut Rng, size: Size) -> Point {
    Point::new(rng.i64(-1..=size.rows().into()), rng.i64(-1..=size.cols().into()))
}

#[test]
fn a_reversi_picture_reads_back_as_its_position() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..2000 {
        let size = any_size(rng);
        let discs = [None, Some(Color::Black), Some(Color::White)];
        let cells = size.squares().map(|_| rng.choice(discs).unwrap()).collect();
        let board = reversi::Board::from(&Grid::new(size.cols() as usize, cells).unwrap());
        let turn = rng.choice(discs).unwrap();
        let marked = board.moves(Color::Black).next().filter(|_| rng.bool());
        let picture = Reversi::new(&board)
            .turn(turn)
            .mark_move(marked)
            .suggest(marked.map(Move::square))
            .fault(rng.bool().then(|| any_point(rng, size)))
            .history(size.squares().take(rng.usize(..40)));
        let text = picture.draw(Format::Text).unwrap();

        let diagram = Diagram::read(&text, None, &mut Budget::unlimited());
        let diagram = diagram.unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((&diagram.board, diagram.turn), (&board, turn), "{text}");
        let setup = Setup { turn: turn.or(Some(Color::Black)), ..Setup::default() };
        let record = GameRecord::read(text.as_str(), setup, &mut Budget::unlimited());
        let record = record.unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert!(record.transcript.moves().is_empty() && record.result.is_none(), "{text}");
        assert_eq!(record.start.board(), &board, "{text}");
    }
}

#[test]
fn a_knights_picture_reads_back_as_its_steps() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..2000 {
        let size = any_size(rng);
        let holes: Vec<_> = size.squares().skip(1).filter(|_| rng.u8(..8) == 0).collect();
        let board = knight::Board::with_holes(size, holes).unwrap();
        let path = any_path(rng, &board);
        let first_step = rng.u8(0..=1);
        let picture = Knight::new(&board).path(path.clone()).first_step(first_step);
        let text = picture.closed(rng.bool()).draw(Format::Text).unwrap();

        let form = if size.area() < 8 || size.cols() < 3 { Form::Table } else { Form::Any };
        let expected = Expected { form, size: Some(size), ..Expected::default() };
        let read = Tour::read(text.as_str(), expected, &mut Budget::unlimited());
        let Ok(Tour { steps: Steps::Table { grid, .. }, holes, .. }) = read else {
            panic!("{read:?}\n{text}")
        };
        assert_eq!(holes.len(), board.holes().count(), "{text}");
        let mut steps: Vec<_> = grid.iter().map(|(square, &step)| (step, square)).collect();
        steps.retain(|&(step, _)| step >= 0);
        steps.sort_unstable();
        let expected: Vec<_> = (first_step.into()..).zip(path).collect();
        assert_eq!((grid.size(), steps), (size, expected), "{text}");
    }
}

/// Up to 120 knight's moves, or none.
fn any_path(rng: &mut Rng, board: &knight::Board) -> Vec<Square> {
    let mut path = Vec::new();
    let mut choices: Vec<_> = board.size().squares().filter(|&at| board.contains(at)).collect();
    for _ in 0..rng.choice([0, 1, 2, 9, 120]).unwrap() {
        let Some(next) = rng.choice(choices) else { break };
        path.push(next);
        let verdict = knight::check_path(board, path.iter().copied(), Rules::OPEN);
        choices = verdict.next_squares.unwrap_or_default();
    }
    path
}
