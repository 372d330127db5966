//! The kinds of body that have several items: a batch of requests, and a file.

use std::marker::PhantomData;
use std::ops::Range;

use super::admission::{Decoded, Upload};
use super::batch::Items;
use crate::questions::file::{File, FileQuestion};
use crate::questions::json::{self, Cursor, Id, Source, TopLevel, WithId, refuse_fields_in_query};
use crate::questions::{Failure, ItemError, Problem, Question, respond};
use crate::solver::Budget;

/// A JSON array of requests, or requests one after another.
pub(super) struct Requests<Q> {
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
    const TABLE_BYTES: usize = Q::TABLE_BYTES;

    fn split(upload: &Upload, _: &mut Budget) -> Result<Self, Failure> {
        refuse_fields_in_query::<Q>(&upload.query)?;
        let Decoded { text, is_lossy } = upload.decode()?;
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
        respond::<Q>(self.item(index), budget, out)
    }

    fn write_error(
        &mut self,
        index: usize,
        fields: ItemError,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let id = TopLevel::of(self.item(index)).get("id").and_then(|json| Id::new(json).ok());
        json::write(out, &WithId { id, fields })
    }
}

fn is_array(text: &str) -> bool {
    text.trim_ascii_start().starts_with('[')
}

impl<Q: FileQuestion> Items for File<Q> {
    const TABLE_BYTES: usize = Q::TABLE_BYTES;

    fn split(upload: &Upload, budget: &mut Budget) -> Result<Self, Failure> {
        Self::new(&upload.body, || Ok(upload.decode()?.text), &upload.query, budget)
    }

    fn count(&self) -> usize {
        File::count(self)
    }

    fn bytes(&self) -> usize {
        File::bytes(self)
    }

    fn is_array(&self) -> bool {
        true
    }

    fn write_verdict(
        &mut self,
        index: usize,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        File::write_verdict(self, index, budget, out)
    }

    fn write_error(
        &mut self,
        index: usize,
        error: ItemError,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        File::write_error(self, index, &error, out)
    }
}
