//! A body with several items, each of which gets a result of its own.

use std::marker::PhantomData;
use std::ops::Range;

use super::json::{self, Cursor, Id, Source, TopLevel, WithId};
use super::question::write_verdict;
use super::{Body, Failure, ItemError, Problem, Question};
use crate::solver::Budget;

/// A body that has been split into items.
pub(crate) trait Items: Sized + Send + 'static {
    /// What is asked of each.
    type Question: Question;

    fn split(body: &Body, budget: &mut Budget) -> Result<Self, Failure>;

    fn count(&self) -> usize;

    /// The memory that the items take.
    fn bytes(&self) -> usize;

    /// Whether the results form a JSON array, and not JSON Lines.
    fn is_array(&self) -> bool {
        true
    }

    fn write_verdict(
        &mut self,
        index: usize,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure>;

    /// If it `is_brief`, the reply has no room for more than the item's place.
    fn write_error(
        &mut self,
        index: usize,
        error: ItemError,
        is_brief: bool,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem>;
}

/// A JSON array of requests, or requests one after another.
pub(crate) struct Requests<Q> {
    text: String,
    is_lossy: bool,
    items: Vec<Range<usize>>,
    /// Where the latest item begins.
    cursor: Cursor,
    question: PhantomData<fn() -> Q>,
}

impl<Q> Requests<Q> {
    fn item(&mut self, index: usize) -> Source<'_> {
        Source::new(&self.text, self.is_lossy).slice(self.items[index].clone(), &mut self.cursor)
    }
}

impl<Q: Question> Items for Requests<Q> {
    type Question = Q;

    fn split(body: &Body, _: &mut Budget) -> Result<Self, Failure> {
        json::refuse_fields_in_query::<Q>(&body.query)?;
        let (text, is_lossy) = body.decode()?;
        let split = if is_array(&text) { json::split_array } else { json::split_lines };
        let items = split(Source::new(&text, is_lossy))?;
        Ok(Self {
            text: text.into(),
            is_lossy,
            items,
            cursor: Cursor::default(),
            question: PhantomData,
        })
    }

    fn count(&self) -> usize {
        self.items.len()
    }

    fn bytes(&self) -> usize {
        self.text.len() + self.items.capacity() * size_of::<Range<usize>>()
    }

    fn is_array(&self) -> bool {
        is_array(&self.text)
    }

    fn write_verdict(
        &mut self,
        index: usize,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        write_verdict::<Q>(self.item(index), budget, out)
    }

    fn write_error(
        &mut self,
        index: usize,
        fields: ItemError,
        _: bool,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let id = TopLevel::of(self.item(index)).get("id").and_then(|json| Id::new(json).ok());
        json::write(out, &WithId { id: id.as_ref(), fields })
    }
}

fn is_array(text: &str) -> bool {
    text.trim_ascii_start().starts_with('[')
}
