//! The result that a record states, and whether the game bears it out.

use std::cmp::Ordering;

use crate::notation::text::{is_any, split_digits};
use crate::solver::reversi::{Color, Game, Status};

/// How a record says that its game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RecordedResult {
    written: String,
    /// `None` if the final position cannot tell whether the record is right.
    claim: Option<Claim>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Claim {
    /// Black's score, then white's.
    Score(usize, usize),
    /// By how much black won.
    Margin(i64),
    /// How black's discs compare with white's.
    Winner(Ordering),
}

impl RecordedResult {
    /// `None` if `written` says that the result is unknown, as Edax's `-127.000` does, or is too long to be one.
    pub(super) fn new(written: &str, was_played_out: bool) -> Option<Self> {
        let written = written.trim();
        let claim = claim(written).filter(|_| was_played_out);
        let is_stated = !matches!(written, "" | "*" | "?" | "-127.000") && written.len() <= 64;
        is_stated.then(|| Self { written: written.to_owned(), claim })
    }

    pub(super) fn of_score(black: usize, white: usize) -> Self {
        Self { written: format!("{black}-{white}"), claim: Some(Claim::Score(black, white)) }
    }

    /// The result as the record has it, such as `34-30`, `1-0` or `+4.000`.
    pub fn written(&self) -> &str {
        &self.written
    }

    /// Whether it is the tournament score of `game`, its disc count, black's margin by either, or
    /// just the right winner. `None` if the game was given up, lost on time or played by other rules, or
    /// is not over and the result is one that its board could have.
    pub fn agrees(&self, game: &Game) -> Option<bool> {
        let area = game.board().size().area();
        let is_possible = match self.claim? {
            Claim::Score(black, white) => black.saturating_add(white) <= area,
            Claim::Margin(margin) => margin.unsigned_abs() <= area as u64,
            Claim::Winner(_) => true,
        };
        let Status::Over { black, white, .. } = game.status() else {
            return (!is_possible).then_some(false);
        };
        let [black_discs, white_discs] =
            [Color::Black, Color::White].map(|it| game.board().count(it));
        let scores = [(black, white), (black_discs, white_discs)];
        Some(match self.claim? {
            Claim::Score(black, white) => scores.contains(&(black, white)),
            Claim::Margin(margin) => scores.iter().any(|&(b, w)| b as i64 - w as i64 == margin),
            Claim::Winner(ordering) => black.cmp(&white) == ordering,
        })
    }
}

fn claim(written: &str) -> Option<Claim> {
    if DRAWS.contains(&written) || is_any(written, &["draw"]) {
        return Some(Claim::Winner(Ordering::Equal));
    }
    // SGF names the winner, and then the margin if there is one.
    let (sign, margin) = match written.split_once('+') {
        Some(("B", "")) => return Some(Claim::Winner(Ordering::Greater)),
        Some(("W", "")) => return Some(Claim::Winner(Ordering::Less)),
        Some(("B", margin)) => (1.0, margin),
        Some(("W", margin)) => (-1.0, margin),
        _ => (1.0, written),
    };
    if let Some(margin) = margin.parse().ok().filter(|margin: &f64| margin.fract() == 0.0) {
        return Some(Claim::Margin((sign * margin) as i64));
    }
    let (black, white) = written.split_once(DASHES)?;
    Some(match (black.trim().parse().ok()?, white.trim().parse().ok()?) {
        (1, 0) => Claim::Winner(Ordering::Greater),
        (0, 1) => Claim::Winner(Ordering::Less),
        (black, white) => Claim::Score(black, white),
    })
}

const DRAWS: [&str; 2] = ["1/2-1/2", "½-½"];
const DASHES: [char; 3] = ['-', '–', ':'];

/// The score that `text` begins with, perhaps in parentheses, and the rest.
pub(super) fn split_score(text: &str) -> Option<(&str, &str)> {
    match text.chars().next()? {
        '(' => {
            let (score, rest) = split_bare_score(&text[1..])?;
            Some((score, rest.strip_prefix(')')?))
        }
        // Logistello ends a game with black's margin, and a number of its own.
        ':' => {
            let margin = text[1..].strip_prefix(' ')?;
            let rest = Some(split_digits(margin.strip_prefix(['+', '-'])?))
                .filter(|it| !it.0.is_empty())?
                .1;
            Some((
                &margin[..margin.len() - rest.len()],
                split_digits(rest.trim_start_matches(' ')).1,
            ))
        }
        '*' | '½' | '0'..='9' => split_bare_score(text),
        _ => None,
    }
}

fn split_bare_score(text: &str) -> Option<(&str, &str)> {
    let two_numbers = || {
        let (first, rest) = split_digits(text);
        let after_dash = rest.trim_start_matches(' ').strip_prefix(DASHES)?;
        let (digits, rest) = split_digits(after_dash.trim_start_matches(' '));
        (!first.is_empty() && !digits.is_empty()).then_some(rest)
    };
    let word = ["*"].iter().chain(&DRAWS).find_map(|word| text.strip_prefix(word));
    word.or_else(two_numbers).map(|rest| text.split_at(text.len() - rest.len()))
}
