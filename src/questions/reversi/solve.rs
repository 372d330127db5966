//! `POST /reversi-game/solve`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::board::BoardInput;
use super::fault::Code;
use super::input::{GameInput, Sent, Terms};
use super::marks::{ColorInput, LegendInput, Side};
use super::moves::MovesInput;
use super::played::{Played, refuse_anti_othello};
use super::verdict::GameVerdict;
use crate::questions::fault::Fault;
use crate::questions::json::{
    Between, Flag, Options, Pair, SeedInput, SizeInput, Text, TextLines, WholeNumber,
};
use crate::questions::{Failure, Problem, Question};
use crate::solver::Budget;
use crate::solver::reversi::{self, Level, SolveError};

/// The largest board on which moves are found.
const MAX_SIDE: u32 = 8;

/// A Reversi game as `/reversi-game` takes it, on a board of up to 8 × 8. Near the end the answer is
/// a proven best move; before that, a look-ahead's choice.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct BestMoveRequest {
    /// The moves, in playing order.
    moves: Option<MovesInput>,
    /// The position before the `moves`, unless it is the usual opening.
    board: Option<BoardInput>,
    /// Whatever was pasted, in place of `board` and `moves`: a transcript, PGN, GGF, SGF, or
    /// a position with perhaps moves after it.
    text: Option<Text>,
    /// Who moves first. Required with a position, unless its text names the side to move or at most
    /// one side can move.
    turn: Option<ColorInput>,
    /// The marks of the board's cells, if they are your program's own.
    legend: Option<LegendInput>,
    /// The opening's rows, an even number. Defaults to `cols`, or 8.
    #[schemars(range(min = 1, max = MAX_SIDE))]
    rows: Option<WholeNumber>,
    /// The opening's columns, an even number. Defaults to `rows`, or 8.
    #[schemars(range(min = 1, max = MAX_SIDE))]
    cols: Option<WholeNumber>,
    /// Whether to add `options`, at level 5.
    all: Option<Flag>,
    /// How well to play: 1 loses to a beginner, and only 5, the default, is ever exact.
    level: Option<Between<1, 5>>,
    /// Varies the choice among equal moves or, below level 5, weaker ones.
    seed: Option<SeedInput>,
}

/// The move to play, and what is proven about it.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BestMove {
    /// Whether no move of the request broke a rule. If one did, there is no `next`.
    legal: bool,
    /// Whether neither side can move.
    over: bool,
    /// The side to move, unless the game is over.
    turn: Option<Side>,
    /// The move to play.
    next: Option<Pair>,
    /// Whether all that was asked is proven, or the game is over. `next` is then a best move.
    exact: bool,
    /// If exact, `turn`'s tournament score less the opponent's under best play.
    margin: Option<i32>,
    /// At level 5, if not exact, the margin that the look-ahead expects for `turn`.
    estimate: Option<i32>,
    /// If exact, best play from `next` to the end, with passes left out.
    line: Option<Vec<Pair>>,
    /// With `all` at level 5, every legal move, in row order.
    options: Option<Vec<MoveMargin>>,
    /// With `next`, what `/reversi-game` answers once it is played.
    after: Option<GameVerdict>,
    /// The first rule that was broken, if any.
    fault: Option<Fault<Code>>,
    /// The lines of `text`, or of the file, that were read. The others were skipped.
    text_lines: Option<TextLines>,
    /// The board and the move to play, as they were asked for with `picture`.
    picture: Option<String>,
}

/// A legal move, and the mover's margin under best play after it.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
struct MoveMargin {
    /// Where the disc would go.
    square: Pair,
    /// If the answer is exact, the mover's tournament score less the opponent's, under best play
    /// after this move.
    margin: Option<i32>,
    /// Otherwise, the margin that the look-ahead expects.
    estimate: Option<i32>,
}

impl Question for BestMoveRequest {
    type Reply = BestMove;
    const TABLE_BYTES: usize = reversi::MAX_SOLVE_BYTES;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<BestMove, Failure> {
        let size = SizeInput::new(self.rows, self.cols)?;
        let terms = Terms { turn: self.turn.as_ref(), legend: self.legend.as_ref(), size };
        let sent = Sent::new(self.board, self.moves, self.text.as_ref().map(Text::excerpt))?;
        let input = GameInput::new(sent, terms, options, budget)?;
        let played = Played::new(&input, budget, |_| {})?;
        refuse_anti_othello(&input)?;
        let (game, coordinates) = (&played.game, &input.coordinates);
        let size = game.board().size();
        let too_large = |error| Problem::over_limit(input.size_pointer, error);
        if size.rows().max(size.cols()) > MAX_SIDE {
            return Err(too_large(SolveError::TooLarge(size)).into());
        }
        let format = options.picture(size.rows(), size.cols(), budget)?;
        let level = self.level.and_then(|Between(level)| Level::new(level as u8));
        let asked = reversi::Options::default()
            .with_level(level.unwrap_or_default())
            .with_all(Flag::is_set(self.all))
            .with_seed(self.seed.map(|SeedInput(seed)| seed));

        let solution = match played.fault {
            None => reversi::solve(game, asked, budget).map_err(|it| it.map(too_large))?,
            Some(_) => reversi::Solution::default(),
        };

        let turn = played.turn();
        let draw = |format| played.picture(None).suggest(solution.next).draw(format);
        let margins = solution.options.iter().chain(&solution.estimates).map(|option| MoveMargin {
            square: coordinates.pair(option.square),
            margin: solution.exact.then_some(option.margin),
            estimate: (!solution.exact).then_some(option.margin),
        });
        let margins = Vec::from_iter(margins);
        let after = solution.next.and_then(|next| {
            let mut game = game.clone();
            game.play(next).ok().map(|_| GameVerdict::new(&game, input.record.variant, coordinates))
        });
        Ok(BestMove {
            legal: played.fault.is_none(),
            over: turn.is_none(),
            turn: turn.map(Side),
            next: solution.next.map(|square| coordinates.pair(square)),
            exact: solution.exact,
            margin: solution.margin,
            estimate: solution.estimate,
            after,
            picture: format.map(draw).transpose()?,
            line: solution.margin.map(|_| coordinates.pairs(solution.line)),
            options: (!margins.is_empty()).then_some(margins),
            fault: played.fault,
            text_lines: input.record.lines.clone().map(TextLines::from),
        })
    }
}
