//! Lists: items that are worded alike.
//!
//! ```text
//! line = title? item item+  |  item
//! item = words square words  |  words square words square words      the second is a move
//! ```
//!
//! It forgives punctuation, the values of numbers and the names of colours. The first number that
//! changes must rise by one. Worded items join across prose, and bare ones across blank lines.

use super::alphabet::Alphabet;
use super::cell::Cell;
use super::line::Line;
use super::table::Table;
use super::token::{Item, Spelling, Token, are_alike, lead, only_color};
use crate::solver::reversi::Color;

#[derive(Default, Clone)]
pub(super) struct List {
    pub(super) items: Vec<Item>,
    /// In Reversi, the colour that each item names.
    pub(super) colors: Vec<Option<Color>>,
    /// Each of its lines, and the index of that line's first item.
    pub(super) starts: Vec<(u32, u32)>,
    /// The words before the first item's own, or those of a line above that ends with a colon.
    pub(super) title: Vec<Token>,
    /// The latest item with its words.
    pub(super) wording: Vec<Token>,
    /// The first item's number.
    pub(super) first_number: Option<i32>,
    /// A number that stands alone on the line above.
    pub(super) number_above: Option<i32>,
    /// The first line of prose among its lines.
    pub(super) interruption: Option<u32>,
    /// Whether a line has more than two squares, each with an arrow to the next.
    pub(super) has_route: bool,
    has_column_first: bool,
}

/// The title of `line`, and the length of each of the items after it, if those are worded alike.
pub(super) fn divide(line: &Line<'_>, alphabet: Alphabet<'_>) -> Option<(usize, usize)> {
    let (tokens, squares) = (&line.tokens, line.items().count());
    let into_items = |each: usize| {
        let mut places = (0..tokens.len()).filter(|&at| tokens[at].item().is_some());
        let first = places.next().filter(|_| squares.is_multiple_of(each))?;
        let second = if each == 2 { places.next()? } else { first };
        let length = places.next().map_or(tokens.len(), |next| next - first);
        let title = tokens.len().checked_sub(squares / each * length).filter(|&it| it <= first)?;
        let mut items = tokens[title..].chunks(length);
        let wording = items.next()?;
        // What follows a bare move may be another square, written in another way.
        let is_move = || {
            are_alike(&tokens[first..=first], &tokens[second..=second])
                && (second + 1 == title + length || first > title)
        };
        (items.all(|item| are_alike(wording, item)) && (each == 1 || is_move()))
            .then_some((title, length))
    };
    match alphabet {
        // Two squares after some words are one move, not a title and a list.
        Alphabet::Grid | Alphabet::Tour => {
            into_items(1).filter(|&(title, _)| title == 0 || squares > 2).or_else(|| into_items(2))
        }
        Alphabet::Slides => into_items(2).or_else(|| into_items(1)),
        Alphabet::Rooks => into_items(1),
        // A word after a bare move may be the next move, mistyped.
        Alphabet::Reversi(_) => into_items(1).filter(|_| {
            lead(tokens).iter().any(|token| token.number().is_none())
                || tokens.last().is_some_and(|last| last.item().is_some() || last.color().is_some())
        }),
    }
}

/// The first number that differs between two items, in each of them.
fn first_change(one: &[Token], other: &[Token]) -> Option<(i32, i32)> {
    let mut numbers =
        one.iter().zip(other).filter_map(|(one, other)| one.number().zip(other.number()));
    numbers.find(|(one, other)| one != other)
}

impl List {
    /// No items yet, under the `title` of `line`. `above` is the line before, if that has no items.
    pub(super) fn new(line: &Line<'_>, title: &[Token], above: Option<&Line<'_>>) -> Self {
        let heading = above.filter(|above| above.ends_with_colon && title.is_empty());
        Self {
            title: heading.map_or(title, |above| &above.tokens).to_vec(),
            number_above: above
                .filter(|it| it.cells.len() == 1)
                .and_then(|it| it.cells[0].number()),
            has_column_first: line.puts_column_first()
                || above.is_some_and(Line::puts_column_first),
            ..Self::default()
        }
    }

    /// The pairs of `table`, if it has two columns of numbers.
    pub(super) fn of_table(table: &Table) -> Option<Self> {
        let mut list = Self { has_column_first: table.has_column_first, ..Self::default() };
        for pair in (table.width == 2).then(|| table.cells.chunks(2))? {
            let pair = Item::Pair([pair[0].number()?, pair[1].number()?], Spelling::Plain);
            list.push(&[Token::Item(pair)], 0, Alphabet::Tour);
        }
        Some(list)
    }

    /// Whether its items have no words but numbers.
    pub(super) fn is_bare(&self) -> bool {
        self.wording.iter().all(|token| matches!(token, Token::Item(_) | Token::Cell(..)))
    }

    /// Whether `item`, with its words, may come next.
    pub(super) fn continues_with(&self, item: &[Token], alphabet: Alphabet<'_>) -> bool {
        let counted = match alphabet {
            Alphabet::Slides => &[],            // A number is likelier a rook's.
            Alphabet::Reversi(_) => lead(item), // One after the move is likelier a score.
            _ => item,
        };
        are_alike(&self.wording, item)
            && first_change(&self.wording, counted)
                .is_none_or(|(old, new)| old.checked_add(1) == Some(new))
    }

    /// Adds `item`, with its words, which stands on `line`.
    pub(super) fn push(&mut self, item: &[Token], line: u32, alphabet: Alphabet<'_>) {
        if self.starts.last().is_none_or(|&(last, _)| last != line) {
            self.starts.push((line, self.items.len() as u32));
        }
        if self.items.len() < 2 {
            let change = first_change(&self.wording, item).map(|(first, _)| first);
            self.first_number = change.or(item.iter().find_map(|token| token.number()));
        }
        self.items.extend(item.iter().filter_map(|token| match token.item()? {
            Item::Pair([col, row], spelling)
                if self.has_column_first && spelling != Spelling::Keyed =>
            {
                Some(Item::Pair([row, col], spelling))
            }
            item => Some(item),
        }));
        self.colors.extend(alphabet.discs().map(|_| only_color(lead(item))));
        item.clone_into(&mut self.wording);
    }

    /// Whether `line`, which touches the list and has no item, begins as an item does.
    pub(super) fn is_damaged_by(&self, line: &Line<'_>, is_above: bool) -> bool {
        let lead = lead(&self.wording);
        let first_number = line
            .tokens
            .first()
            .map_or(line.cells.first().and_then(|it: &Cell| it.number()), |it| it.number());
        match self.wording[..] {
            // Above it, a number alone is a count, and two words are a title.
            [Token::Item(Item::Pair(_, Spelling::Plain))]
                if self.starts.len() == self.items.len() =>
            {
                (line.has_number_field && line.numbers == 1)
                    || (first_number.is_some()
                        && !(is_above && (line.is_row() || line.word_count() > 1)))
            }
            [Token::Cell(last, _), ..] if self.is_bare() => {
                !is_above
                    && first_number.is_some()
                    && first_number == last.number().map(|it| it.saturating_add(1))
            }
            // A word with digits may be a name, mistyped.
            [Token::Item(Item::Name(_))] => {
                !is_above && (line.tokens.len(), line.digit_words) == (1, 1)
            }
            // One word in common is too little to tell a heading from an item.
            _ => {
                lead.iter().any(|token| token.is_word())
                    && line.tokens.get(..lead.len()).is_some_and(|start| are_alike(start, lead))
                    && (lead.len() > 1 || !is_above)
            }
        }
    }
}
