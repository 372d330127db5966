//! A file as a request: each of its items is answered as `text`, with the other fields from a query.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use bytes::Bytes;
use schemars::JsonSchema;
use self_cell::self_cell;
use serde::Serialize;
use serde_json::{Map, Value};

use super::json::{self, Options, Source, Text, WithId};
use super::limits::BATCH_ITEMS;
use super::{Code, Failure, Input, ItemError, Items, Problem, Question};
use crate::notation::{Entry, GameRecord, Wthor};
use crate::solver::Budget;

/// A request that can be asked of each item of a file.
pub(crate) trait FileQuestion: Question {
    /// The fields that the file stands in for.
    const CONTENT: &[&str];
    /// Whether the items are Reversi games, which have tags and may come as WTHOR.
    const IS_OF_GAMES: bool = false;

    /// The items of `file`, or one more than [`BATCH_ITEMS`] of them. With none, the whole is one item.
    fn split<'a>(
        &self,
        _file: &'a str,
        _: &Options,
        _: &mut Budget,
    ) -> Result<Vec<Entry<'a>>, Failure> {
        Ok(Vec::new())
    }

    fn with_text(self, text: Text) -> Result<Self, Problem>;

    /// Only asked of a request that [`Self::IS_OF_GAMES`].
    fn with_game(self, _: GameRecord) -> Self {
        self
    }
}

enum Stored {
    Text(String),
    Binary(Bytes),
}

enum Content<'a> {
    Text(Vec<Entry<'a>>),
    Wthor(Wthor<'a>),
}

self_cell!(
    /// A file's bytes, and the items that borrow them.
    struct Split {
        owner: Stored,
        #[covariant]
        dependent: Content,
    }
);

pub(crate) struct File<Q> {
    /// The query's fields, as a JSON object.
    fields: String,
    split: Split,
    question: PhantomData<fn() -> Q>,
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

/// A game of a file: where it is, what it says of itself, and what came of it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "File{T}")]
pub(crate) struct GameInFile<T> {
    /// The line on which the game begins or, in a WTHOR file, its number. Both count from 1.
    line: usize,
    /// Its PGN tags, its GGF or SGF properties other than the moves, its other columns, or its numbers
    /// in a WTHOR file.
    #[schemars(with = "BTreeMap<String, String>")]
    tags: Map<String, Value>,
    #[serde(flatten)]
    result: T,
}

impl<Q: FileQuestion> Items for File<Q> {
    type Question = Q;

    fn split(input: &Input, budget: &mut Budget) -> Result<Self, Failure> {
        const EMPTY: &str = "The body is empty. curl sends a file with --data-binary @file.";
        let fields = json::query_as_json::<Q>(&input.query, Q::CONTENT)?;
        let (request, options) = json::read::<Q>(Source::new(&fields, false))?;
        budget.spend(input.body.len() as u64)?;
        let stored = match Wthor::new(&input.body) {
            Some(_) if Q::IS_OF_GAMES => Stored::Binary(input.body.clone()),
            _ => Stored::Text(input.decode()?.0.into()),
        };
        let split = Split::try_new(stored, |stored| match stored {
            Stored::Binary(bytes) if let Some(file) = Wthor::new(bytes) => Ok(Content::Wthor(file)),
            Stored::Text(text) if !text.trim().is_empty() => {
                let mut entries = request.split(text, &options, budget)?;
                entries.extend(entries.is_empty().then(|| Entry::new(text, 1, 0..text.len())));
                Ok(Content::Text(entries))
            }
            _ => Err(Failure::from(Problem::new(Code::InvalidRequest, EMPTY))),
        })?;
        let file = Self { fields, split, question: PhantomData };
        if file.count() > BATCH_ITEMS {
            return Err(Problem::too_many("items in a file", BATCH_ITEMS).into());
        }
        Ok(file)
    }

    fn count(&self) -> usize {
        match self.split.borrow_dependent() {
            Content::Text(entries) => entries.len(),
            Content::Wthor(file) => file.count(),
        }
    }

    fn bytes(&self) -> usize {
        match self.split.borrow_owner() {
            Stored::Text(text) => text.len() + self.count() * size_of::<Entry<'_>>(),
            Stored::Binary(bytes) => bytes.len(),
        }
    }

    fn write_verdict(
        &mut self,
        index: usize,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        budget.spend(self.fields.len() as u64)?;
        let (request, options) = json::read::<Q>(Source::new(&self.fields, false))?;
        let request = match self.split.borrow_dependent() {
            Content::Text(entries) => {
                request.with_text(entries[index].excerpt().map_err(Problem::from)?.into())?
            }
            Content::Wthor(file) => request.with_game(file.game(index).map_err(Problem::from)?),
        };
        let fields = request.answer(&options, budget)?;
        Ok(self.write(index, true, &WithId { id: options.id, fields }, out)?)
    }

    fn write_error(
        &mut self,
        index: usize,
        error: ItemError,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        // Past the allowance there is no room for tags.
        self.write(index, error.error.code != Code::BatchExhausted, &error, out)
    }
}

impl<Q: FileQuestion> File<Q> {
    fn write(
        &self,
        index: usize,
        has_room: bool,
        result: &impl Serialize,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let content = self.split.borrow_dependent();
        let line =
            if let Content::Text(entries) = content { entries[index].line } else { index + 1 };
        if !Q::IS_OF_GAMES {
            return json::write(out, &InFile { line, result });
        }
        let mut tags = Map::new();
        let mut add = |name: &str, value: String| {
            tags.entry(name).or_insert(value.into());
        };
        match content {
            _ if !has_room => {}
            Content::Text(entries) => {
                entries[index].tags().into_iter().for_each(|(name, value)| add(&name, value.into()))
            }
            Content::Wthor(file) => {
                file.tags(index).for_each(|(name, it)| add(name, it.to_string()))
            }
        }
        json::write(out, &GameInFile { line, tags, result })
    }
}
