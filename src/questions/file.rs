//! A file as a request: each of its items is answered as `text`, with the other fields from a query.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::marker::PhantomData;

use schemars::JsonSchema;
use self_cell::self_cell;
use serde::Serialize;
use serde_json::{Map, Value};

use super::json::{self, Options, Source, Text, WithId};
use super::limits::{BATCH_ITEMS, too_many};
use super::{Code, Failure, ItemError, Problem, Question};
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

type Entries<'a> = Vec<Entry<'a>>;

self_cell!(
    struct TextFile {
        owner: String,
        #[covariant]
        dependent: Entries,
    }
);

enum Content {
    Text(TextFile),
    Wthor(Vec<u8>),
}

pub(crate) struct File<Q> {
    /// The query's fields, as a JSON object.
    fields: String,
    content: Content,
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

impl<Q: FileQuestion> File<Q> {
    /// Splits the file whose `bytes` can be `decoded` as text.
    pub(crate) fn new<'a>(
        bytes: &[u8],
        decoded: impl FnOnce() -> Result<Cow<'a, str>, Problem>,
        query: &str,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let fields = json::query_as_json::<Q>(query, Q::CONTENT)?;
        let (request, options) = json::read::<Q>(Source::new(&fields, false))?;
        budget.spend(bytes.len() as u64)?;
        let content = if Q::IS_OF_GAMES && Wthor::new(bytes).is_some() {
            Content::Wthor(bytes.to_vec())
        } else {
            Content::Text(TextFile::try_new(decoded()?.into(), |text| {
                if text.trim().is_empty() {
                    let detail = "The body is empty. curl sends a file with --data-binary @file.";
                    return Err(Problem::new(Code::InvalidRequest, detail).into());
                }
                let entries = request.split(text, &options, budget)?;
                Ok::<_, Failure>(if entries.is_empty() {
                    vec![Entry::new(text, 1, 0..text.len())]
                } else {
                    entries
                })
            })?)
        };
        let file = Self { fields, content, question: PhantomData };
        if file.count() > BATCH_ITEMS {
            return Err(Problem::new(
                Code::LimitExceeded,
                too_many("items in a file", BATCH_ITEMS),
            )
            .into());
        }
        Ok(file)
    }

    pub(crate) fn count(&self) -> usize {
        match &self.content {
            Content::Text(file) => file.borrow_dependent().len(),
            Content::Wthor(bytes) => Wthor::new(bytes).map_or(0, |file| file.count()),
        }
    }

    /// The memory that the file takes.
    pub(crate) fn bytes(&self) -> usize {
        match &self.content {
            Content::Text(file) => {
                file.borrow_owner().len() + size_of_val(&file.borrow_dependent()[..])
            }
            Content::Wthor(bytes) => bytes.len(),
        }
    }

    pub(crate) fn write_verdict(
        &self,
        index: usize,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        budget.spend(self.fields.len() as u64)?;
        let (request, options) = json::read::<Q>(Source::new(&self.fields, false))?;
        let request = match &self.content {
            Content::Text(file) => {
                let excerpt = file.borrow_dependent()[index].excerpt().map_err(Problem::from)?;
                request.with_text(excerpt.into())?
            }
            Content::Wthor(bytes) => {
                let file =
                    Wthor::new(bytes).ok_or_else(|| Problem::internal("a WTHOR file changed"))?;
                request.with_game(file.game(index).map_err(Problem::from)?)
            }
        };
        let fields = request.answer(&options, budget)?;
        Ok(self.write(index, true, &WithId { id: options.id, fields }, out)?)
    }

    pub(crate) fn write_error(
        &self,
        index: usize,
        error: &ItemError,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        // Past the allowance there is no room for tags.
        self.write(index, error.error.code != Code::BatchExhausted, error, out)
    }

    fn write(
        &self,
        index: usize,
        has_room: bool,
        result: &impl Serialize,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let line = match &self.content {
            Content::Text(file) => file.borrow_dependent()[index].line,
            Content::Wthor(_) => index + 1,
        };
        if !Q::IS_OF_GAMES {
            return json::write(out, &InFile { line, result });
        }
        let mut tags = Map::new();
        let mut add = |name: &str, value: String| {
            tags.entry(name).or_insert(value.into());
        };
        match &self.content {
            _ if !has_room => {}
            Content::Text(file) => file.borrow_dependent()[index]
                .tags()
                .into_iter()
                .for_each(|(name, value)| add(&name, value.into())),
            Content::Wthor(bytes) => Wthor::new(bytes)
                .into_iter()
                .flat_map(|file| file.tags(index))
                .for_each(|(name, number)| add(name, number.to_string())),
        }
        json::write(out, &GameInFile { line, tags, result })
    }
}
