//! Many items in one body, each with a result of its own.
//!
//! A batch keeps its place between items, so it can move to another lane, or give its worker to the
//! next in the queue, and lose no finished work. [`Items`] splits its body, and [`Results`] writes its reply.

use super::admission::{Job, Reply, Upload};
use super::results::Results;
use crate::questions::{Failure, Items, Question};
use crate::solver::Budget;

/// A batch's allowance of work: about ten minutes of one core.
const STEPS: u64 = 120_000_000_000;
/// The work of reading and answering an item, beyond what its length and its solver account for.
const STEPS_PER_ITEM: u64 = 1000;
/// The work after which a batch gives its worker back.
const STEPS_PER_TURN: u64 = 40_000_000;

pub(super) struct Batch<I> {
    /// There are none until the body has been split.
    results: Option<Results<I>>,
    /// The steps that the results so far took.
    steps: u64,
    has_given_up: bool,
}

impl<I> Batch<I> {
    pub(super) const NEW: Self = Self { results: None, steps: 0, has_given_up: false };
}

impl<I: Items> Job for Batch<I> {
    const TABLE_BYTES: usize = I::Question::TABLE_BYTES;

    fn run(&mut self, upload: &mut Upload, budget: &mut Budget) -> Result<Option<Reply>, Failure> {
        let results = match &mut self.results {
            Some(results) => results,
            none => {
                let items = I::split(&upload.body, budget)?;
                upload.replace_body(items.bytes())?;
                none.insert(Results::new(items))
            }
        };
        while !results.is_complete() {
            if budget.spent() > STEPS_PER_TURN || (self.has_given_up && results.has_full_piece()) {
                return Ok(None);
            }
            let spent_before = budget.spent();
            budget.spend(STEPS_PER_ITEM)?;
            let written = if self.has_given_up {
                results.skip_next(None)?
            } else if self.steps > STEPS || results.is_exhausted() {
                results.skip_next(Some(&mut upload.charge))?
            } else {
                results.answer_next(budget, &mut upload.charge)?
            };
            self.steps += budget.spent() - spent_before;
            budget.spend(written as u64)?;
        }
        Ok(Some(results.finish()))
    }

    fn take_part(&mut self) -> Option<Reply> {
        self.results.as_mut().map(Results::take)
    }

    fn give_up(&mut self) {
        self.has_given_up = true;
    }
}
