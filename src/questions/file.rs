//! A file as a request: the query's fields are read once, and apply to each of the file's items.

use schemars::JsonSchema;
use self_cell::self_cell;
use serde::Serialize;

use super::json::{self, Options, Source, WithId};
use super::limits::BATCH_ITEMS;
use super::{Body, Code, Failure, ItemError, Items, Problem, Question};
use crate::notation::{Entry, Excerpt};
use crate::solver::Budget;

/// A request whose fields can be applied to each item of a file.
pub(crate) trait FileQuestion: Question + Send {
    /// The fields that the file stands in for.
    const CONTENT: &[&str];
    type Parts: Parts;

    /// The items of the file in `body`, or one more than [`BATCH_ITEMS`] of them.
    fn split(&self, body: &Body, _: &Options, _: &mut Budget) -> Result<Self::Parts, Failure>;

    fn answer_item(
        &self,
        parts: &Self::Parts,
        index: usize,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Self::Reply, Failure>;
}

/// A file that has been split into items.
pub(crate) trait Parts: Send + 'static {
    /// An item's result, with where the item stands.
    type Placed<T: Serialize + JsonSchema>: Serialize + JsonSchema;

    fn count(&self) -> usize;

    /// The memory that the items take.
    fn bytes(&self) -> usize;

    /// If it `is_brief`, the reply has no room for more than the item's line.
    fn place<T: Serialize + JsonSchema>(
        &self,
        index: usize,
        result: T,
        is_brief: bool,
    ) -> Self::Placed<T>;
}

type Entries<'a> = Vec<Entry<'a>>;

self_cell!(
    /// A file's text, and the items that borrow it.
    pub(crate) struct TextFile {
        owner: String,
        #[covariant]
        dependent: Entries,
    }
);

impl TextFile {
    /// The text of `body`, as `split` cuts it. If that finds no items, the whole is one.
    pub(super) fn of(
        body: &Body,
        split: impl FnOnce(&str) -> Result<Entries<'_>, Failure>,
    ) -> Result<Self, Failure> {
        const EMPTY: &str = "The body is empty. curl sends a file with --data-binary @file.";
        Self::try_new(body.decode()?.0.into(), |text| match text.trim() {
            "" => Err(Problem::new(Code::InvalidRequest, EMPTY).into()),
            _ => split(text).map(|it| {
                if it.is_empty() { vec![Entry::new(text, 1, 0..text.len())] } else { it }
            }),
        })
    }

    pub(super) fn entry(&self, index: usize) -> &Entry<'_> {
        &self.borrow_dependent()[index]
    }

    pub(super) fn excerpt(&self, index: usize) -> Result<Excerpt<'_>, Problem> {
        Ok(self.entry(index).excerpt()?)
    }
}

/// The result for an item of a file.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{T}InFile")]
pub(crate) struct InFile<T> {
    /// The line on which the item begins, from 1.
    line: usize,
    #[serde(flatten)]
    result: T,
}

impl Parts for TextFile {
    type Placed<T: Serialize + JsonSchema> = InFile<T>;

    fn count(&self) -> usize {
        self.borrow_dependent().len()
    }

    fn bytes(&self) -> usize {
        self.borrow_owner().len() + self.count() * size_of::<Entry<'_>>()
    }

    fn place<T: Serialize + JsonSchema>(&self, index: usize, result: T, _: bool) -> InFile<T> {
        InFile { line: self.entry(index).line, result }
    }
}

pub(crate) struct File<Q: FileQuestion> {
    query: Q,
    options: Options,
    /// The work of applying the query to an item.
    query_steps: u64,
    parts: Q::Parts,
}

impl<Q: FileQuestion> Items for File<Q> {
    type Question = Q;

    fn split(body: &Body, budget: &mut Budget) -> Result<Self, Failure> {
        let fields = json::query_as_json::<Q>(&body.query, Q::CONTENT)?;
        let (query, options) = json::read::<Q>(Source::new(&fields, false))?;
        budget.spend(body.bytes.len() as u64)?;
        let parts = query.split(body, &options, budget).map_err(|it| it.map(Problem::in_file))?;
        if parts.count() > BATCH_ITEMS {
            return Err(Problem::too_many("items in a file", BATCH_ITEMS).into());
        }
        Ok(Self { query, options, query_steps: fields.len() as u64, parts })
    }

    fn count(&self) -> usize {
        self.parts.count()
    }

    fn bytes(&self) -> usize {
        self.parts.bytes()
    }

    fn write_verdict(
        &mut self,
        index: usize,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        budget.spend(self.query_steps)?;
        let fields = self.query.answer_item(&self.parts, index, &self.options, budget)?;
        let verdict = WithId { id: self.options.id.as_ref(), fields };
        Ok(json::write(out, &self.parts.place(index, verdict, false))?)
    }

    fn write_error(
        &mut self,
        index: usize,
        error: ItemError,
        is_brief: bool,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let error = ItemError { error: error.error.in_file() };
        json::write(out, &self.parts.place(index, error, is_brief))
    }
}
