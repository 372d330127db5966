//! A file of Reversi games, as text or as WTHOR.

use std::collections::BTreeMap;

use bytes::Bytes;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::input::Sent;
use crate::notation::{self, Entry, Legend, Wthor};
use crate::questions::file::{Parts, TextFile};
use crate::questions::limits::{BATCH_ITEMS, GAME_BYTES};
use crate::questions::{Body, Code, Failure, Problem, problem};
use crate::solver::Budget;

/// What it costs to split a file into its games.
const STEPS_PER_BYTE: u64 = 2;

pub(crate) enum GameFile {
    Text(TextFile),
    Wthor(Bytes),
}

impl GameFile {
    pub(super) fn of(
        body: &Body,
        legend: Option<&Legend>,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        match Wthor::new(&body.bytes) {
            Some(_) => Ok(Self::Wthor(body.bytes.clone())),
            None => TextFile::of(body, |text| split(text, legend, budget)).map(Self::Text),
        }
    }

    fn wthor(&self) -> Option<Wthor<'_>> {
        if let Self::Wthor(bytes) = self { Wthor::new(bytes) } else { None }
    }

    pub(super) fn game(&self, index: usize) -> Result<Sent<'_>, Problem> {
        match (self, self.wthor()) {
            (Self::Text(file), _) if file.entry(index).text.len() <= GAME_BYTES => {
                Ok(Sent::Text(file.excerpt(index)?, file.entry(index).result()))
            }
            (_, Some(file)) => Ok(Sent::Record(Box::new(file.game(index)?))),
            _ => Err(Problem::too_many("bytes in one game", GAME_BYTES)),
        }
    }
}

fn split<'a>(
    file: &'a str,
    legend: Option<&Legend>,
    budget: &mut Budget,
) -> Result<Vec<Entry<'a>>, Failure> {
    let refuse = |detail| Err(Problem::new(Code::InvalidRequest, detail).into());
    if file.contains("\"][") && !file.contains(['\n', '\r']) {
        return refuse(
            "This PGN has no line ends: curl removes them with -d, and keeps them with --data-binary.",
        );
    }
    let logs = notation::logs(file, legend, BATCH_ITEMS, budget).map_err(problem::refuse)?;
    if !logs.is_empty() {
        return Ok(logs);
    }
    budget.spend(STEPS_PER_BYTE * file.len() as u64)?;
    let games = notation::games(file).map_err(Problem::from)?.take(BATCH_ITEMS + 1);
    match games.map(|game| budget.spend(0).map(|()| game)).collect::<Result<Vec<_>, _>>()? {
        games if games.is_empty() => {
            refuse("The body holds no game, only comments. A JSON request goes to /reversi-game.")
        }
        games => Ok(games),
    }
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

impl Parts for GameFile {
    type Placed<T: Serialize + JsonSchema> = GameInFile<T>;

    fn count(&self) -> usize {
        match self {
            Self::Text(file) => file.count(),
            Self::Wthor(bytes) => Wthor::new(bytes).map_or(0, |file| file.count()),
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Text(file) => file.bytes(),
            Self::Wthor(bytes) => bytes.len(),
        }
    }

    fn place<T: Serialize + JsonSchema>(
        &self,
        index: usize,
        result: T,
        is_brief: bool,
    ) -> GameInFile<T> {
        let mut tags = Map::new();
        let mut add = |name: &str, value: String| match tags.get_mut(name) {
            Some(Value::String(known)) => known.extend([", ", &value]),
            _ => _ = tags.insert(name.into(), value.into()),
        };
        let line = match self {
            Self::Text(file) => file.entry(index).line,
            Self::Wthor(_) => index + 1,
        };
        if let Some(file) = self.wthor().filter(|_| !is_brief) {
            file.tags(index).for_each(|(name, number)| add(name, number.to_string()));
        } else if let (Self::Text(file), false) = (self, is_brief) {
            file.entry(index).tags().into_iter().for_each(|(name, it)| add(&name, it.into()));
        }
        GameInFile { line, tags, result }
    }
}
