//! The side to move: as a cell after the board, or in words.
//!
//! ```text
//! words = side ["(" cell ")"] "to" ("move" | "play")  |  side "'s" ("turn" | "move")
//!       | ("turn" | "to move" | "next" | "current player") ":" side
//!       | a line with no number that names one side and a cue, such as "White plays"
//! ```

use super::legend::Value;
use super::marks::Marks;
use crate::notation::error::{ParseError, invalid};
use crate::notation::text::{has_digit, is_space, skip_spaces};
use crate::solver::reversi::Color;

/// Words by which a line that names one side says that it is to move, unless it has a denial.
const CUES: [&str; 8] = ["move", "moves", "play", "plays", "playing", "go", "turn", "next"];
const DENIALS: [&str; 7] = ["last", "previous", "no", "not", "cannot", "t", "pass"];

/// The side that `text` begins with, as a word of its own, and the rest.
pub(super) fn split<'a>(text: &'a str, marks: Marks<'_>) -> Option<(Color, &'a str)> {
    let text = skip_spaces(text);
    let (word, rest) = text.split_at(text.find(|c| is_space(c) || c == ';').unwrap_or(text.len()));
    Some((marks.color(Value::Text(word))?, rest))
}

/// The side that a line of prose says is to move, if it says so.
pub(super) fn stated(line: &str, marks: Marks<'_>) -> Result<Option<Color>, ParseError> {
    const MOST_WORDS: usize = 40;
    let words = line.split(|c| is_space(c) || "|│:=,()[]'’\"".contains(c));
    let words = words.map(|word| word.trim_end_matches(['.', '!'])).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(MOST_WORDS).collect();
    let is = |at: usize, any: &[&str]| {
        words.get(at).is_some_and(|word| any.iter().any(|it| word.eq_ignore_ascii_case(it)))
    };
    let color = |at: Option<usize>| marks.color(Value::Text(words.get(at?)?));

    let is_verb = |&at: &usize| is(at, &["to", "s"]) && is(at + 1, &["move", "play", "turn"]);
    let Some(verb) = (0..words.len()).find(is_verb) else {
        let is_heading = words.len() <= 3 && is(0, &["turn", "next", "current"]);
        let has = |any: &[&str]| (0..words.len()).any(|at| is(at, any));
        let is_prompt = (has(&CUES) || (words.len() == 2 && has(&["player"])))
            && !has(&DENIALS)
            && !has_digit(line);
        let mut sides = (0..words.len()).filter_map(|at| color(Some(at)));
        let only_side = sides.next().filter(|&first| is_prompt && sides.all(|it| it == first));
        return Ok(color(words.len().checked_sub(1)).filter(|_| is_heading).or(only_side));
    };
    let (nearest, named) = (color(verb.checked_sub(1)), verb.checked_sub(2));
    let named = color(named.filter(|&at| is(at, &["black", "white"])));
    match (named, nearest.or(color(Some(verb + 2)))) {
        (Some(named), Some(marked)) if named != marked => Err(invalid!(
            "This gives {named} the mark that is read as {marked}; send a \"legend\" for the marks."
        )),
        (_, side) => Ok(side),
    }
}
