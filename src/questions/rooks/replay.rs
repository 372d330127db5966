//! `POST /peaceful-board/replay`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::setup::Rooks;
use super::slides::{Code, Slide, SlideInput, SlidesInput};
use super::squares::RooksInput;
use crate::picture;
use crate::questions::fault::Fault;
use crate::questions::json::{Flag, Options, Pair, Text, TextLines};
use crate::questions::{Failure, Problem, Question};
use crate::solver::Budget;
use crate::solver::rooks::{self, Replay};

/// Rooks, and the slides that a player made with them. A `plan` can be sent as it came.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct ReplayRequest {
    /// A program's whole output, in place of `rooks`. Names, pairs or a diagram are looked for in it.
    text: Option<Text>,
    /// Where the rooks start. Their number is the board's side.
    rooks: Option<RooksInput>,
    /// The slides, in playing order: a list, or text in which each slide is two squares, from and to.
    moves: Option<SlidesInput>,
    /// Whether to add `reach`, `sharing` and `next`, for up to 100,000 rooks.
    hint: Option<Flag>,
}

/// Where the slides lead; after a fault, where they led before that move.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReplayVerdict {
    /// Whether no slide broke a rule.
    legal: bool,
    /// Whether each row and column now has one rook.
    peaceful: bool,
    /// The squares travelled.
    distance: u64,
    /// The fewest moves from the start.
    min_moves: u64,
    /// The fewest moves still needed.
    remaining: u64,
    /// Whether the slides are legal, reach peace, and are no longer than `minMoves`.
    optimal: bool,
    /// Where the rooks stand now.
    rooks: Vec<Pair>,
    /// The first rule that was broken, if any.
    fault: Option<Fault<Code>>,
    /// With `hint`, how far each rook can slide.
    reach: Option<Vec<Reach>>,
    /// With `hint`, the rooks that share a row or a column with another, by their index in `rooks`.
    sharing: Option<Vec<usize>>,
    /// With `hint`, a slide that lowers `remaining` by its whole length, unless the board is peaceful.
    next: Option<Slide>,
    /// The lines of `text`, or of the file, that were read. The others were skipped.
    text_lines: Option<TextLines>,
    /// The rooks and their slides, as they were asked for with `picture`.
    picture: Option<String>,
}

/// How many squares a rook can slide each way.
#[derive(Serialize, JsonSchema)]
struct Reach {
    /// Towards the first row.
    up: u32,
    /// Towards the last row.
    down: u32,
    /// Towards the first column.
    left: u32,
    /// Towards the last column.
    right: u32,
}

impl Question for ReplayRequest {
    type Reply = ReplayVerdict;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<ReplayVerdict, Failure> {
        let rooks = Rooks::new(self.rooks, self.text.as_ref().map(Text::excerpt), options, budget)?;
        let text_lines = rooks.text_lines;
        let wants_hint = Flag::is_set(self.hint);
        if wants_hint {
            rooks.check_plannable()?;
        }
        let format = options.picture(rooks.count(), rooks.count(), budget)?;
        let (slides, doubt) =
            self.moves.map(|slides| slides.read(budget)).transpose()?.unwrap_or_default();
        let mut coordinates = rooks.coordinates(options);
        coordinates.note(slides.iter().flat_map(SlideInput::squares));
        let coordinates = &coordinates;
        let position = rooks.into_position(coordinates)?;

        let min_moves = position.min_moves().total();
        let picture = format.map(|format| (format, picture::Rooks::new(&position)));
        let mut replay = Replay::new(position);
        let mut drawn = Vec::new();
        let fault = slides.iter().enumerate().find_map(|(step, slide)| {
            match slide.play(&mut replay, coordinates) {
                Ok(played) if format.is_some() => drawn.push((played.rook, played.to)),
                Ok(_) => {}
                Err(fault) => return Some((step, fault)),
            }
            None
        });

        if let Some(doubt) = doubt.filter(|_| fault.is_some()) {
            return Err(Problem::from(doubt).at("/moves").into());
        }

        let distance = replay.distance();
        let position = replay.into_position();
        let remaining = position.min_moves().total();
        let draw = |(format, picture): (_, picture::Rooks)| {
            picture.slides(drawn).fault(fault.clone().map(|(_, fault)| fault)).draw(format)
        };
        Ok(ReplayVerdict {
            legal: fault.is_none(),
            peaceful: remaining == 0,
            distance,
            min_moves,
            remaining,
            optimal: fault.is_none() && remaining == 0 && distance == min_moves,
            rooks: coordinates.pairs(position.rooks().iter().copied()),
            text_lines,
            picture: picture.map(draw).transpose()?,
            fault: fault.map(|(step, fault)| Fault::of_slide(&fault, step, &slides, coordinates)),
            reach: wants_hint.then(|| position.reach().into_iter().map(Reach::from).collect()),
            sharing: wants_hint.then(|| position.sharing()),
            next: wants_hint
                .then(|| Some(Slide::new(position.next_slide()?, coordinates)))
                .flatten(),
        })
    }
}

impl From<rooks::Reach> for Reach {
    fn from(rooks::Reach { up, down, left, right }: rooks::Reach) -> Self {
        Self { up, down, left, right }
    }
}
