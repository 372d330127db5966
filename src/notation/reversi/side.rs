//! What a line near a diagram says of the side to move.
//!
//! ```text
//! to move = side                                    X      White:
//!         | side … "to" ("move" | "play")           White (O) to move
//!         | side ("'s" | "your" | …)? cue           Black's turn      White plays
//!         | heading … side                          Next player: White
//! played  = side verb square                        Black played d3
//!         | ("after" | "end of") side … cue         After Black's move
//! ```
//!
//! A line must name just one side. Words that only mention a colour, such as `Good move, White`, name
//! nobody.

use super::key;
use super::marks::{Discs, Mark};
use crate::notation::ParseError;
use crate::notation::lexer::is_any;
use crate::notation::square::Name;
use crate::notation::text::{Line, whole_number};
use crate::solver::Point;
use crate::solver::reversi::{Board, Color};

const CUES: [&str; 8] = ["move", "moves", "play", "plays", "playing", "go", "turn", "next"];
/// The words that may stand between a side and its cue.
const LINKS: [&str; 9] = ["s", "to", "your", "enter", "is", "player", "please", "it", "make"];
const HEADINGS: [&str; 6] = ["turn", "next", "current", "playing", "enter", "player"];
const PAST: [&str; 6] = ["played", "moved", "placed", "chose", "last", "previous"];
const DENIALS: [&str; 11] =
    ["no", "not", "cannot", "t", "pass", "passes", "passed", "skipped", "wins", "won", "winner"];

/// A line names the side to move outright, or by telling of the move before.
#[derive(Clone, Copy)]
pub(super) enum Statement {
    ToMove(Color),
    AfterMove(Color),
}

impl Statement {
    pub(super) fn turn(self) -> Color {
        let (Self::ToMove(turn) | Self::AfterMove(turn)) = self;
        turn
    }

    /// What `line` says of `board`, which it stands above or below.
    pub(super) fn of(
        line: Line<'_>,
        board: &Board,
        is_above: bool,
        discs: Discs<'_>,
    ) -> Result<Option<Self>, ParseError> {
        let words = words(line);
        key::check(line, &words, discs)?;
        let color = |word: &str| discs.color(Mark::Text(word));
        let has = |any: &[&str]| words.iter().any(|word| is_any(word, any));
        // Beside a side's name, a legend's numbers are likelier a score or a move.
        let is_number = |word: &str| word.contains(|c: char| c.is_ascii_digit());
        let has_name = words.iter().any(|word| !is_number(word) && color(word).is_some());
        let side_of = |word: &str| color(word).filter(|_| !(has_name && is_number(word)));
        let Some((place, side)) =
            words.iter().enumerate().find_map(|(place, word)| Some((place, side_of(word)?)))
        else {
            return Ok(None);
        };
        let later = words[place + 1..].iter().filter(|word| side_of(word) != Some(side));
        let mut later = later.skip_while(|word| is_any(word, &LINKS));
        let has_cue = later.next().is_some_and(|word| is_any(word, &CUES));
        let is_plain = has_cue
            && words
                .array_windows()
                .any(|[link, cue]| is_any(link, &["to", "s"]) && is_any(cue, &CUES));
        // `Black's turn is over` tells of the past, and `Black moves first` of the rules.
        let sequel = later.find(|word| !is_any(word, &LINKS)).filter(|_| has_cue);
        let is_taken_back = sequel.is_some_and(|&word| {
            is_any(word, &["over", "ended", "false"])
                || (word == "first" && side == Color::Black && !is_plain)
        });
        if has(&DENIALS)
            || is_taken_back
            || (!is_plain && words.iter().any(|word| side_of(word) == Some(side.opponent())))
        {
            return Ok(None);
        }
        let disc = named_disc(&words, board);
        let numbers = words[place + 1..].iter().filter(|word| is_number(word)).count();
        let is_heading = words[..place].iter().any(|word| is_any(word, &HEADINGS))
            || words.starts_with(&["To", "move"])
            || words.starts_with(&["to", "move"]);
        let is_over = match words[..place] {
            [.., end, "of"] => is_any(end, &["end"]),
            [.., word] => is_any(word, &["after"]),
            [] => false,
        };
        Ok(match disc {
            _ if is_over => has_cue.then_some(Self::AfterMove(side.opponent())),
            // A move below the diagram may be one that it does not show yet.
            _ if has(&PAST) => (numbers > 0 && (is_above || disc != Some(None)))
                .then_some(Self::AfterMove(side.opponent())),
            Some(Some(disc)) if has_cue || is_heading || words.len() == 2 => {
                (disc == side).then_some(Self::AfterMove(side.opponent()))
            }
            _ if is_plain || (words.len() == 1 && !is_above) => Some(Self::ToMove(side)),
            _ => ((has_cue || is_heading) && numbers == 0).then_some(Self::ToMove(side)),
        })
    }
}

/// Whether `line` may have a move that `side` has made on `board`, as `Enter move: f5` or `4 5` does.
pub(super) fn has_move(line: Line<'_>, board: &Board, side: Color) -> bool {
    let words = words(line);
    let has = |word| words.iter().any(|other| is_any(other, &[word]));
    let is_answered = line.text.rsplit_once(':').is_some_and(|(_, typed)| !typed.trim().is_empty());
    let is_own = |point| disc(board, point) == Some(side);
    let mut numbers = words.iter().rev().map_while(|word| whole_number(word));
    match [numbers.next(), numbers.next()] {
        [Some(_), _] if has("enter") && is_answered => true,
        // The pair may count from 0 or from 1.
        [Some(col), Some(row)] if !has("score") => {
            is_own(Point::new(row, col)) || is_own(Point::new(row - 1, col - 1))
        }
        _ => named_disc(&words, board) == Some(Some(side)),
    }
}

fn words(line: Line<'_>) -> Vec<&str> {
    const MOST_WORDS: usize = 24;
    let words = line
        .words()
        .flat_map(|word| word.split('’'))
        .map(|word| word.trim_end_matches(['.', '!', '?', '>']));
    words.filter(|word| !word.is_empty()).take(MOST_WORDS).collect()
}

/// If `words` name just one square, the disc that is on it, if any.
fn named_disc(words: &[&str], board: &Board) -> Option<Option<Color>> {
    let mut squares = words.iter().filter_map(|word| word.parse::<Name>().ok());
    let name = squares.next().filter(|_| squares.next().is_none())?;
    Some(disc(board, name.reversi_point()))
}

fn disc(board: &Board, point: Point) -> Option<Color> {
    board.disc(board.size().locate(point)?)
}
