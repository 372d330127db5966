//! `POST /reversi-game/file`

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::game::{GameRequest, GameVerdict};
use crate::notation;
use crate::questions::json::{self, Options, Source};
use crate::questions::limits::{BATCH_ITEMS, GAME_BYTES, TAGS, too_many};
use crate::questions::{Code, Failure, ItemError, Problem, Question};
use crate::solver::Budget;

/// A file of games: PGN, GGF, or one transcript a line.
pub(crate) struct GameFile;

/// A game of a file: where it is, what it says of itself, and what came of it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "File{T}")]
pub(crate) struct InFile<T> {
    /// The line on which the game begins, from 1.
    line: usize,
    /// Its PGN tags, or its GGF properties other than the moves.
    #[schemars(with = "std::collections::BTreeMap<String, String>")]
    tags: Map<String, Value>,
    #[serde(flatten)]
    result: T,
}

pub(crate) type FileVerdict = InFile<GameVerdict>;
pub(crate) type FileError = InFile<ItemError>;

impl<T> InFile<T> {
    fn new(game: Source<'_>, result: T) -> Self {
        let text = game.text();
        let mut tags = Map::new();
        for (name, value) in
            notation::game::tags(&text[..text.floor_char_boundary(GAME_BYTES)]).take(TAGS)
        {
            tags.entry(name).or_insert_with(|| value.into());
        }
        Self { line: game.cursor(0).line(), tags, result }
    }
}

impl GameFile {
    pub(crate) fn split(file: Source<'_>) -> Result<Vec<Range<usize>>, Problem> {
        let games =
            Vec::from_iter(notation::games(file.text())?.take(BATCH_ITEMS + 1).map(|it| it.range));
        match games.len() {
            0 => Err(Problem::new(
                Code::InvalidRequest,
                "The body holds no game. Send PGN, GGF or one transcript a line; curl does that \
                 with --data-binary @file.",
            )),
            1..=BATCH_ITEMS => Ok(games),
            _ => Err(Problem::new(Code::LimitExceeded, too_many("games in a file", BATCH_ITEMS))),
        }
    }

    pub(crate) fn write_verdict(
        game: Source<'_>,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        if game.text().len() > GAME_BYTES {
            return Err(Problem::new(
                Code::LimitExceeded,
                too_many("bytes in one game", GAME_BYTES),
            )
            .into());
        }
        budget.spend(game.text().len() as u64)?;
        let verdict = GameRequest::of_text(game.text()).answer(&Options::default(), budget)?;
        Ok(json::write(out, &InFile::new(game, verdict))?)
    }

    pub(crate) fn write_error(
        game: Source<'_>,
        error: ItemError,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        // Past the allowance there is no room for tags.
        if error.error.code == Code::BatchExhausted {
            return json::write(
                out,
                &InFile { line: game.cursor(0).line(), tags: Map::new(), result: error },
            );
        }
        json::write(out, &InFile::new(game, error))
    }
}
