//! `POST /peaceful-board`, and its `/file`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::setup::Rooks;
use super::slides::Slide;
use super::squares::RooksInput;
use crate::picture;
use crate::questions::file::{FileQuestion, TextFile};
use crate::questions::json::{Flag, Options, Text, TextLines};
use crate::questions::{Body, Failure, Question};
use crate::solver::Budget;

/// n rooks on an n × n board. A move takes one rook one square up, down, left or right, never onto
/// another. The board is peaceful with one rook in each row and column.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct RooksRequest {
    /// A program's whole output, in place of `rooks`. Names, pairs or a diagram are looked for in it.
    text: Option<Text>,
    /// Where the rooks stand. Their number is the board's side.
    rooks: Option<RooksInput>,
    /// Whether to list the moves, for up to 100,000 rooks.
    plan: Option<Flag>,
}

/// The fewest moves to a peaceful board.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RooksVerdict {
    /// The fewest one-square moves that leave one rook in each row and column.
    min_moves: u64,
    /// Whether the board is peaceful as it stands.
    peaceful: bool,
    /// How many of the moves go up or down.
    vertical_moves: u64,
    /// How many of the moves go left or right.
    horizontal_moves: u64,
    /// On request, at most 2n slides in playing order, `minMoves` squares long in all.
    plan: Option<Vec<Slide>>,
    /// The lines of `text`, or of the file, that were read. The others were skipped.
    text_lines: Option<TextLines>,
    /// The rooks and any plan, as they were asked for with `picture`.
    picture: Option<String>,
}

impl Question for RooksRequest {
    type Reply = RooksVerdict;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<RooksVerdict, Failure> {
        let rooks = Rooks::new(self.rooks, self.text.as_ref().map(Text::excerpt), options, budget)?;
        judge(rooks, Flag::is_set(self.plan), options, budget)
    }
}

impl FileQuestion for RooksRequest {
    const CONTENT: &[&str] = &["rooks", "text"];
    type Parts = TextFile;

    fn split(&self, body: &Body, _: &Options, _: &mut Budget) -> Result<TextFile, Failure> {
        TextFile::of(body, |_| Ok(Vec::new()))
    }

    fn answer_item(
        &self,
        file: &TextFile,
        index: usize,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<RooksVerdict, Failure> {
        let rooks = Rooks::new(None, Some(file.excerpt(index)?), options, budget)?;
        judge(rooks, Flag::is_set(self.plan), options, budget)
    }
}

fn judge(
    rooks: Rooks,
    wants_plan: bool,
    options: &Options,
    budget: &mut Budget,
) -> Result<RooksVerdict, Failure> {
    let text_lines = rooks.text_lines;
    if wants_plan {
        rooks.check_plannable()?;
    }
    let format = options.picture(rooks.count(), rooks.count(), budget)?;
    let coordinates = rooks.coordinates(options);
    let position = rooks.into_position(&coordinates)?;

    let moves = position.min_moves();
    let plan = wants_plan.then(|| position.plan());

    let slides = plan.as_deref().unwrap_or_default();
    let draw = |format| picture::Rooks::new(&position).plan(slides).draw(format);
    Ok(RooksVerdict {
        min_moves: moves.total(),
        peaceful: moves.total() == 0,
        vertical_moves: moves.vertical,
        horizontal_moves: moves.horizontal,
        text_lines,
        picture: format.map(draw).transpose()?,
        plan: plan.map(|plan| Slide::list(plan, &coordinates)),
    })
}
