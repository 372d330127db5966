//! What a line near a diagram says of the side to move.
//!
//! ```text
//! to move = side                                    X      White:
//!         | side … "to" ("move" | "play")           White (O) to move
//!         | side ("'s" | "your" | …)? cue           Black's turn      White plays
//!         | heading … side                          Next player: White
//! played  = side verb square                        Black played d3
//! key     = name link mark | mark link name         Black (X)      O = white
//! ```
//!
//! A line must name just one side. Words that only mention a colour, such as `Good move, White`, name
//! nobody.

use super::marks::{Discs, Mark};
use crate::notation::lexer::is_any;
use crate::notation::square::Name;
use crate::notation::text::{Line, after, offset};
use crate::notation::{ErrorKind, ParseError};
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
        const MOST_WORDS: usize = 24;
        let words = line
            .words()
            .flat_map(|word| word.split('’'))
            .map(|word| word.trim_end_matches(['.', '!', '?', '>']));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(MOST_WORDS));
        check_key(line, &words, discs)?;
        let color = |word: &str| discs.color(Mark::Text(word));
        let has = |any: &[&str]| words.iter().any(|word| is_any(word, any));
        // Beside a side's name, a legend's numbers are likelier a score or a move.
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
        if has(&DENIALS)
            || (!is_plain && words.iter().any(|word| side_of(word) == Some(side.opponent())))
        {
            return Ok(None);
        }
        let mut squares = words.iter().filter_map(|word| word.parse::<Name>().ok());
        let disc = squares.next().filter(|_| squares.next().is_none()).map(|name| {
            board.size().locate(name.reversi_point()).and_then(|square| board.disc(square))
        });
        let numbers = words[place + 1..].iter().filter(|word| is_number(word)).count();
        let is_heading = words[..place].iter().any(|word| is_any(word, &HEADINGS))
            || words.starts_with(&["To", "move"])
            || words.starts_with(&["to", "move"]);
        Ok(match disc {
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

fn is_number(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

/// Refuses a `line` whose `words` give a side the mark that is read as the other's. Programs for a dark
/// terminal often draw black as `○`.
fn check_key(line: Line<'_>, words: &[&str], discs: Discs<'_>) -> Result<(), ParseError> {
    let words = Vec::from_iter(words.iter().copied().filter(|&word| word != "is"));
    let is_name = |word| is_any(word, &["black", "white"]);
    for (place, &[one, other]) in words.array_windows().enumerate() {
        let (name, mark) = if is_name(one) { (one, other) } else { (other, one) };
        let link = after(&line.text[..offset(line.text, other)], one);
        let is_linked = match link.trim_matches([' ', '\t', '"', '\'']) {
            // Zebra puts `(*)` after the side that is to move, and a prompt may ask for `(x, y)`.
            "(" => mark != "*" && !words.get(place + 2).is_some_and(|next| is_any(next, &["y"])),
            "[" | "=" | ":" | "->" | "is" => true,
            "" => place == 0,
            _ => false,
        };
        let is_key = is_linked && is_name(name) && !is_name(mark) && !is_number(mark);
        if is_key
            && let [Some(named), Some(read)] =
                [name, mark].map(|word| discs.color(Mark::Text(word)))
            && named != read
        {
            return Err(ErrorKind::SwappedMarks(named).on(line.number));
        }
    }
    Ok(())
}
