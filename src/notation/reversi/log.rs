//! A program's boards as a game: each must follow from the one before.
//!
//! One or two new discs on a board are the moves, and all between the two boards is prose. Between
//! boards further apart, the moves must be written.

use super::output::{Drawn, Output, Squares};
use crate::notation::account::{self, Block};
use crate::notation::error::{Doubt, ErrorKind, ParseError};
use crate::notation::record::{BadBoard, GameRecord};
use crate::notation::square::Name;
use crate::solver::Square;
use crate::solver::reversi::{Board, Color, Fault, Game};

/// A move or a pass, and who makes it if that is known.
type Step = (Option<Name>, Option<Color>);

/// The way to a board from the one before.
struct Leg<'a> {
    board: &'a Board,
    line: u32,
    /// The orders in which the moves may have been made.
    orders: Vec<Vec<Step>>,
    /// The colour of the new disc, if there is only one.
    mover: Option<Color>,
    doubt: Option<ParseError>,
}

/// What came of one order of moves.
struct Attempt<'a> {
    game: Game,
    good: &'a [Step],
    /// The step after those, and its fault.
    bad: Option<(Step, Fault)>,
}

/// Takes out what only looks like cells, such as a banner of stars, and boards that are not yet set up.
///
/// Where two different boards of the largest size show that the text is a log, any other cells are prose if
/// they take too few lines to be a board: at most half of its rows between one board and the next.
pub(super) fn drop_decoration(output: &mut Output<'_>) {
    let Output { boards, damage, .. } = output;
    let unset = boards.iter().position(|it| it.content.board.disc_count() > 0);
    boards.drain(..unset.unwrap_or(0));
    let Some(largest) = boards.iter().map(|it| &it.content.board).max_by_key(|it| it.size().area())
    else {
        return;
    };
    let size = largest.size();
    let (real, others): (Vec<_>, Vec<_>) =
        boards.iter().partition(|it| it.content.board.size() == size);
    let mut lines_above = vec![0; real.len() + 1];
    for lines in others.iter().map(|it| &it.lines).chain(damage.iter().map(|it| &it.lines)) {
        lines_above[real.partition_point(|it| it.first_line() < *lines.start())] +=
            lines.clone().count();
    }
    // A square beside cells below the last board may be a move.
    let end = real.last().map_or(0, |it| it.first_line());
    let has_move =
        damage.iter().any(|it| it.first_line() >= end && it.content.kind == ErrorKind::BesideRow);
    // Cells above a game that is under way may be its opening, in a form that is not read.
    let may_lack_start = lines_above[0] > 0 && real[0].content.board.disc_count() > 4;
    if real.iter().any(|it| it.content.board != *largest)
        && lines_above.iter().all(|&lines| 2 * lines <= size.rows() as usize)
        && !has_move
        && !may_lack_start
    {
        boards.retain(|it| it.content.board.size() == size);
        damage.clear();
    }
}

/// Whether `boards`, with the `squares` above the first, show any move.
pub(super) fn is_log(boards: &[Block<Drawn>], squares: &[Block<Squares>]) -> bool {
    let Some(first) = boards.first() else { return false };
    boards.iter().any(|it| it.content.board != first.content.board)
        || opening_leg(first, squares).is_some()
}

/// The game from the first of `boards` to the last, or to the first that does not follow.
pub(super) fn read(
    boards: &[Block<Drawn>],
    squares: &[Block<Squares>],
    turn: Option<Color>,
) -> Result<GameRecord, ParseError> {
    let (Some(first), Some(last)) = (boards.first(), boards.last()) else {
        return Err(ErrorKind::NothingFound("board").into());
    };
    let mut legs = Vec::new();
    let mut lines = first.first_line()..=*last.lines.end();
    let mut start = first.content.board.clone();
    let mut turn = turn;
    if let Some((opening, leg)) = opening_leg(first, squares) {
        let line = squares.first().map_or(leg.line, Block::first_line);
        // White's first moves are black's in the mirrored opening.
        if turn == Some(Color::White)
            || leg.play(&Game::new(opening.clone(), Color::White)).moves() > 0
        {
            return Err(ErrorKind::UnknownOpening.on(line));
        }
        (start, turn, lines) = (opening, Some(Color::Black), line..=*lines.end());
        legs.push(leg);
    } else {
        move_that_made(first, squares)?;
    }
    for [before, after] in boards.array_windows() {
        if before.content.board != after.content.board {
            legs.push(Leg::new(before, after, squares)?);
        }
    }
    let turn = match (turn, legs.first()) {
        (None, Some(leg)) => Some(leg.first_side(&start)?),
        _ => turn,
    };
    let has_lettered_rows = boards.iter().any(|it| it.content.has_lettered_rows);
    let record = GameRecord { lines: Some(lines), has_lettered_rows, ..GameRecord::default() };
    let mut record = record.starting_from(start, turn)?;
    let mut game = record.start.clone();
    for leg in &legs {
        let attempt = leg.play(&game);
        attempt.good.iter().for_each(|&(name, color)| record.transcript.push(name, color));
        if let Some(((square, _), fault)) = attempt.bad {
            record.bad_board = Some(BadBoard { line: leg.line, square, fault });
            record.doubt = leg.doubt.clone();
            break;
        }
        game = attempt.game;
    }
    Ok(record)
}

/// The colour of the disc that the squares above `position` name. Above four discs they are prose.
/// Above more, only a lone move may stand, on a square that holds a disc: the move that made it.
pub(super) fn move_that_made(
    position: &Block<Drawn>,
    squares: &[Block<Squares>],
) -> Result<Option<Color>, ParseError> {
    let board = &position.content.board;
    let above = between(squares, 0, position.first_line());
    let Some(block) = above.first().filter(|_| board.disc_count() != 4) else { return Ok(None) };
    let moves = block.content.as_ref().map(|list| Vec::from_iter(list.moves()));
    let disc = match moves.as_deref() {
        Ok([(Some(name), _)]) if above.len() == 1 => position.content.disc(*name),
        _ => None,
    };
    disc.map(Some).ok_or(ErrorKind::SquaresBesideBoard.on(block.first_line()))
}

/// The opening and the way from it, if as many moves stand above `first` as it has discs beyond four.
fn opening_leg<'a>(
    first: &'a Block<Drawn>,
    squares: &[Block<Squares>],
) -> Option<(Board, Leg<'a>)> {
    let board = &first.content.board;
    let count = board.disc_count().checked_sub(4).filter(|&count| count > 0)?;
    let leg = Leg::written(first, between(squares, 0, first.first_line()), count)?;
    Some((Board::opening(board.size())?, leg))
}

/// The `squares` that begin on the lines from `start` to before `end`.
pub(super) fn between(squares: &[Block<Squares>], start: u32, end: u32) -> &[Block<Squares>] {
    let [start, end] =
        [start, end].map(|line| squares.partition_point(|it| it.first_line() < line));
    squares.get(start..end).unwrap_or_default()
}

impl<'a> Leg<'a> {
    fn new(
        before: &Block<Drawn>,
        after: &'a Block<Drawn>,
        squares: &[Block<Squares>],
    ) -> Result<Self, ParseError> {
        let (old, board, line) = (&before.content.board, &after.content.board, after.first_line());
        let other = before.first_line();
        if old.size() != board.size() {
            return Err(ErrorKind::OtherSize { other }.on(line));
        }
        if board.disc_count() < old.disc_count() {
            return Err(ErrorKind::FewerDiscs { other }.on(line));
        }
        let is_new = |&square: &Square| old.disc(square).is_none() && board.disc(square).is_some();
        let new = Vec::from_iter(board.size().squares().filter(is_new));
        // Only the last disc placed is sure to have its player's colour.
        let step = |square, is_last: bool| {
            (Name::from_reversi_point(square), board.disc(square).filter(|_| is_last))
        };
        let (orders, mover) = match new[..] {
            [] => return Err(ErrorKind::NoNewDisc { other }.on(line)),
            [only] => (vec![vec![step(only, true)]], board.disc(only)),
            [one, two] => {
                let order = |first, last| vec![step(first, false), step(last, true)];
                (vec![order(one, two), order(two, one)], None)
            }
            _ => {
                let count = new.len();
                return Self::written(after, between(squares, other, line), count)
                    .ok_or(ErrorKind::MovesNotWritten { count, other }.on(line));
            }
        };
        Ok(Self { board, line, orders, mover, doubt: None })
    }

    /// The way to `after`, if `squares` are `count` moves.
    fn written(after: &'a Block<Drawn>, squares: &[Block<Squares>], count: usize) -> Option<Self> {
        let list = |block: &Block<Squares>| {
            Some(Block { lines: block.lines.clone(), content: block.content.clone().ok()? })
        };
        let lists = squares.iter().map(list).collect::<Option<Vec<_>>>()?;
        let list = &lists[account::choose(&lists).ok()??].content;
        let steps = Vec::from_iter(list.moves());
        // Each move may have one pass before it, and the game two at its end.
        let is_clear = !after.content.has_lettered_rows
            && steps.len() <= 2 * count + 2
            && steps.iter().filter(|(name, _)| name.is_some()).count() == count;
        is_clear.then(|| Self {
            board: &after.content.board,
            line: after.first_line(),
            orders: vec![steps],
            mover: None,
            doubt: list.interruption.map(|line| Doubt::Interrupted.on(line)),
        })
    }

    /// Who begins from `start`, where nobody has said so. From four discs it must be black.
    fn first_side(&self, start: &Board) -> Result<Color, ParseError> {
        let leads_here = |&side: &Color| self.play(&Game::new(start.clone(), side)).bad.is_none();
        let side = self.mover.or_else(|| [Color::Black, Color::White].into_iter().find(leads_here));
        match (start.disc_count(), side) {
            (4, Some(Color::White)) => Err(ErrorKind::WhiteBegins.on(self.line)),
            (4, _) => Ok(Color::Black),
            _ => side.or(start.forced_turn()).ok_or(ErrorKind::NoSideToMove.into()),
        }
    }

    /// Plays the order that comes closest to the board.
    fn play(&self, game: &Game) -> Attempt<'_> {
        let attempts = self.orders.iter().map(|steps| self.attempt(game, steps));
        let distance = |attempt: &Attempt<'_>| match &attempt.bad {
            None => 0,
            Some((_, Fault::WrongBoard { mismatches, .. })) => mismatches.len(),
            Some(_) => usize::MAX - attempt.good.len(),
        };
        attempts.min_by_key(distance).unwrap_or_else(|| self.attempt(game, &[]))
    }

    fn attempt<'s>(&self, start: &Game, steps: &'s [Step]) -> Attempt<'s> {
        let last = steps.iter().rposition(|(name, _)| name.is_some());
        let mut game = start.clone();
        for (at, &step @ (name, color)) in steps.iter().enumerate() {
            let mut next = game.clone();
            let outcome = next.take_turn(name.map(Name::reversi_point), color);
            let fault = match outcome {
                Ok(Some(played)) if Some(at) == last && next.board() != self.board => {
                    let mismatches = next.board().mismatches(start.board(), self.board);
                    Some(Fault::WrongBoard { played, mismatches })
                }
                outcome => outcome.err(),
            };
            if let Some(fault) = fault {
                return Attempt { game, good: &steps[..at], bad: Some((step, fault)) };
            }
            game = next;
        }
        Attempt { game, good: steps, bad: None }
    }
}

impl Attempt<'_> {
    /// How many of the steps were legal, whatever the board then showed.
    fn moves(&self) -> usize {
        self.good.len() + usize::from(matches!(self.bad, Some((_, Fault::WrongBoard { .. }))))
    }
}
