//! A diagram's key, which says which mark is which side's.
//!
//! ```text
//! key = name link mark | mark link name      Black (X)      O = white      X is for Black
//! ```
//!
//! Programs differ: those for a dark terminal often draw black as `○`. A key cannot replace a legend,
//! but it can show that the usual marks would be misread.

use super::marks::{Discs, Mark};
use crate::notation::lexer::is_any;
use crate::notation::text::{Line, after, offset, whole_number};
use crate::notation::{ErrorKind, ParseError};
use crate::solver::reversi::Color;

const LINKS: [&str; 11] =
    ["-", "is", "as", "for", "plays", "uses", "means", "represents", "player", "pieces", "discs"];

/// The side that `word` is a name of.
fn side(word: &str) -> Option<Color> {
    let black = is_any(word, &["black", "dark"]).then_some(Color::Black);
    black.or(is_any(word, &["white", "light"]).then_some(Color::White))
}

/// Refuses a `line` whose `words` give a side the mark that is read as the other's.
pub(super) fn check(line: Line<'_>, words: &[&str], discs: Discs<'_>) -> Result<(), ParseError> {
    // As `Alice` and `1` are in `Black (Alice): O` and `Black (Player 1): O`.
    let is_remark = |word: &str| {
        let before = &line.text[..offset(line.text, word)];
        let may_be_mark = word.chars().count() == 1 && whole_number(word).is_none();
        before.rfind('(') > before.rfind(')') && !may_be_mark && side(word).is_none()
    };
    let words = words.iter().copied().filter(|word| !is_any(word, &LINKS) && !is_remark(word));
    let words = Vec::from_iter(words);
    let mut pairs = words.array_windows().enumerate();
    while let Some((place, &[one, other])) = pairs.next() {
        let (named, mark) = match (side(one), side(other)) {
            (Some(named), None) => (named, other),
            (None, Some(named)) => (named, one),
            _ => continue,
        };
        // Beside a side's name, a legend's number is likelier a score.
        let read = discs.color(Mark::Text(mark)).filter(|_| whole_number(mark).is_none());
        let Some(read) = read else { continue };
        let link = after(&line.text[..offset(line.text, other)], one);
        let is_linked = match link.trim_matches([' ', '\t', '"', '\'']) {
            // Zebra puts `(*)` after the side that is to move, and a prompt may ask for `(x, y)`.
            "(" => mark != "*" && !words.get(place + 2).is_some_and(|next| is_any(next, &["y"])),
            "[" | "=" | ":" | "-" | "->" | "):" | ") =" => true,
            "" => place == 0,
            link => link.contains(char::is_alphabetic) && !link.contains([',', '.', ';']),
        };
        if named == read {
            pairs.next(); // In `Black X - White O`, the X is taken.
        } else if is_linked {
            return Err(ErrorKind::SwappedMarks(named).on(line.number));
        }
    }
    Ok(())
}
