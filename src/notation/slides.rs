//! The slides that a player made with rooks.
//!
//! ```text
//! slide = square square  |  "to" square "from" square  |  square "<-" square
//! ```

use super::account::{self, Answer};
use super::alphabet::Alphabet;
use super::blocks::Shape;
use super::error::{Doubt, ErrorKind, ParseError};
use super::limits::MAX_ITEMS;
use super::scan::Collection;
use super::square::Written;
use super::text::{self, steps_to_scan};
use super::token::{Token, are_alike, has_any};
use crate::solver::{Budget, Failure};

/// A player's slides as a text has them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Slides {
    /// The squares that each goes from and to.
    pub squares: Vec<[Written; 2]>,
    /// Why a fault in them may come from the way that the text was read. If they have one, this is the
    /// answer instead.
    pub doubt: Option<ParseError>,
}

impl Slides {
    /// Reads the slides in `text`.
    pub fn read(text: &str, budget: &mut Budget) -> Result<Self, Failure<ParseError>> {
        text::read(text.into(), steps_to_scan, budget, |text| {
            let Collection { blocks, has_words, .. } =
                Collection::of(text, Alphabet::Slides, None)?;
            let blocks = blocks.into_iter().map(|block| {
                let line = block.first_line();
                block.try_map(|shape| Self::of_block(shape, line))
            });
            let mut blocks = blocks.collect::<Result<Vec<_>, _>>()?;
            let sought = r#"slides such as "a1-a3" or (0, 0) -> (2, 0)"#;
            match account::choose(&blocks)? {
                Some(chosen) => Ok(blocks.swap_remove(chosen).content),
                None if has_words => Err(ErrorKind::NothingFound(sought).into()),
                None => Ok(Self::default()),
            }
        })
    }

    fn of_block(shape: Shape, line: u32) -> Result<Self, ErrorKind> {
        let Shape::List(list) = shape else { return Err(ErrorKind::NoSlides) };
        let (pairs, []) = list.items.as_chunks() else { return Err(ErrorKind::NoSlides) };
        if pairs.len() > MAX_ITEMS {
            return Err(ErrorKind::TOO_MANY_MOVES);
        }
        let between = match Vec::from_iter(list.wording.split(|it| it.item().is_some()))[..] {
            _ if list.has_route => return Err(ErrorKind::NoSlides),
            [[], []] => &[],
            // With the same words before both squares, each is an item of its own.
            [lead, between, _] if between.is_empty() || !ends_alike(lead, between) => between,
            _ => return Err(ErrorKind::NoSlides),
        };
        let is_reversed = has_any(between, &["from"]) || between.contains(&Token::BACK_ARROW);
        let is_unsure =
            !is_reversed && !has_any(between, &["to"]) && between.iter().any(|it| it.is_word());
        let squares = pairs.iter().filter_map(|&[one, other]| {
            let [one, other] = [one.written()?, other.written()?];
            Some(if is_reversed { [other, one] } else { [one, other] })
        });
        let interrupted = list.interruption.map(|line| Doubt::Interrupted.on(line));
        let doubt = interrupted.or(is_unsure.then(|| Doubt::Direction.on(line)));
        Ok(Self { squares: squares.collect(), doubt })
    }
}

fn ends_alike(tokens: &[Token], end: &[Token]) -> bool {
    are_alike(&tokens[tokens.len().saturating_sub(end.len())..], end)
}

impl Answer for Slides {
    fn distinct_steps(&self) -> usize {
        self.squares.len()
    }

    fn begins(&self, answer: &Self) -> bool {
        answer.squares.starts_with(&self.squares)
    }

    /// The same slides again may have been made again.
    fn says_the_same(&self, _: &Self) -> bool {
        false
    }
}

/// Reads a player's slides, each as the squares that it goes from and to.
///
/// ```
/// use boardcheck::notation::read_slides;
/// use boardcheck::solver::Budget;
///
/// let output = "Move rook 1 from (1, 0) to (1, 1)\nMove rook 2 from (1, 2) to (2, 2)\nTotal: 2";
/// assert_eq!(read_slides(output, &mut Budget::default())?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_slides(
    text: &str,
    budget: &mut Budget,
) -> Result<Vec<[Written; 2]>, Failure<ParseError>> {
    Ok(Slides::read(text, budget)?.squares)
}
