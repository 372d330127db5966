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

const LINKS: [&str; 10] =
    ["-", "is", "as", "for", "plays", "uses", "means", "represents", "pieces", "discs"];

/// Refuses a `line` whose `words` give a side the mark that is read as the other's.
pub(super) fn check(line: Line<'_>, words: &[&str], discs: Discs<'_>) -> Result<(), ParseError> {
    let words = Vec::from_iter(words.iter().copied().filter(|word| !is_any(word, &LINKS)));
    let is_name = |word| is_any(word, &["black", "white"]);
    let mut pairs = words.array_windows().enumerate();
    while let Some((place, &[one, other])) = pairs.next() {
        let (name, mark) = if is_name(one) { (one, other) } else { (other, one) };
        // Beside a side's name, a legend's number is likelier a score.
        if !is_name(name) || is_name(mark) || whole_number(mark).is_some() {
            continue;
        }
        let [Some(named), Some(read)] = [name, mark].map(|word| discs.color(Mark::Text(word)))
        else {
            continue;
        };
        let link = after(&line.text[..offset(line.text, other)], one);
        let is_linked = match link.trim_matches([' ', '\t', '"', '\'']) {
            // Zebra puts `(*)` after the side that is to move, and a prompt may ask for `(x, y)`.
            "(" => mark != "*" && !words.get(place + 2).is_some_and(|next| is_any(next, &["y"])),
            "[" | "=" | ":" | "-" | "->" => true,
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
