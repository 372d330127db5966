//! The kinds of body that have several items: a batch of requests, and a file.

use std::marker::PhantomData;
use std::ops::Range;

use super::admission::Upload;
use super::batch::Items;
use crate::questions::json::{self, Cursor, Id, Source, TopLevel, WithId, refuse_fields_in_query};
use crate::questions::reversi::{GameFile, GameRequest};
use crate::questions::{Failure, ItemError, Problem, Question, respond};
use crate::solver::Budget;

/// A body as text, and where its items are.
struct Split {
    text: String,
    is_lossy: bool,
    items: Vec<Range<usize>>,
    /// Where the latest item begins.
    cursor: Cursor,
}

impl Split {
    fn new(
        upload: &Upload,
        split: impl FnOnce(Source<'_>) -> Result<Vec<Range<usize>>, Problem>,
    ) -> Result<Self, Problem> {
        let body = upload.decode()?;
        let items = split(Source::new(&body.text, body.is_lossy))?;
        Ok(Self {
            text: body.text.into(),
            is_lossy: body.is_lossy,
            items,
            cursor: Cursor::default(),
        })
    }

    fn item(&mut self, index: usize) -> Source<'_> {
        Source::new(&self.text, self.is_lossy).slice(self.items[index].clone(), &mut self.cursor)
    }

    fn bytes(&self) -> usize {
        self.text.len() + self.items.capacity() * size_of::<Range<usize>>()
    }
}

/// A JSON array of requests, or requests one after another.
pub(super) struct Requests<Q> {
    body: Split,
    question: PhantomData<fn() -> Q>,
}

impl<Q: Question> Items for Requests<Q> {
    const TABLE_BYTES: usize = Q::TABLE_BYTES;

    fn split(upload: &Upload, _: &mut Budget) -> Result<Self, Failure> {
        refuse_fields_in_query::<Q>(&upload.query)?;
        let body = Split::new(upload, |body| match is_array(body.text()) {
            true => json::split_array(body),
            false => json::split_lines(body),
        })?;
        Ok(Self { body, question: PhantomData })
    }

    fn count(&self) -> usize {
        self.body.items.len()
    }

    fn bytes(&self) -> usize {
        self.body.bytes()
    }

    fn is_array(&self) -> bool {
        is_array(&self.body.text)
    }

    fn write_verdict(
        &mut self,
        index: usize,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        respond::<Q>(self.body.item(index), budget, out)
    }

    fn write_error(
        &mut self,
        index: usize,
        fields: ItemError,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let id = TopLevel::of(self.body.item(index)).get("id").and_then(|json| Id::new(json).ok());
        json::write(out, &WithId { id, fields })
    }
}

fn is_array(text: &str) -> bool {
    text.trim_ascii_start().starts_with('[')
}

pub(super) struct Games(Split);

impl Items for Games {
    const TABLE_BYTES: usize = GameRequest::TABLE_BYTES;

    fn split(upload: &Upload, _: &mut Budget) -> Result<Self, Failure> {
        Ok(Self(Split::new(upload, GameFile::split)?))
    }

    fn count(&self) -> usize {
        self.0.items.len()
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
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
        GameFile::write_verdict(self.0.item(index), budget, out)
    }

    fn write_error(
        &mut self,
        index: usize,
        error: ItemError,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        GameFile::write_error(self.0.item(index), error, out)
    }
}
