//! All that a text holds of Reversi: its boards, its lists of squares, and what it says of them.
//!
//! ```text
//! board = rows  |  n² cells in one run, from 6 × 6 up
//! ```
//!
//! Labels say which square is which, so ranks and files may run either way.

use std::ops::RangeInclusive;

use super::side::Sides;
use super::spaces::{LONGEST_LINE, Spaces};
use super::unread::Unread;
use crate::notation::account::{Answer, Block};
use crate::notation::alphabet::Alphabet;
use crate::notation::blocks::{Found, Shape};
use crate::notation::builder::board_of;
use crate::notation::cell::Cell;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::limits::MAX_SIDE;
use crate::notation::line::Line;
use crate::notation::list::List;
use crate::notation::marks::{Discs, Mark};
use crate::notation::record::movetext::Movetext;
use crate::notation::scan::{Collection, Reader, scan};
use crate::notation::square::Name;
use crate::notation::table::Table;
use crate::notation::text::{Text, split_line};
use crate::notation::token::{Item, Token, has_any};
use crate::solver::Size;
use crate::solver::reversi::{Board, Color};

/// The least side of a board written as one run. Shorter runs are likelier to be a single row.
const LEAST_RUN_SIDE: usize = 6;

/// A board, and how it was drawn.
pub(super) struct Drawn {
    pub(super) board: Board,
    /// Whether labels or brackets show that it has all its rows.
    pub(super) is_bounded: bool,
    /// Whether letters label its rows, so that a name such as `c4` may mean two squares.
    pub(super) has_lettered_rows: bool,
}

impl Drawn {
    /// The disc on the square `name`, if the board has that square.
    pub(super) fn disc(&self, name: Name) -> Option<Color> {
        self.board.disc(self.board.size().locate(name.reversi_point())?)
    }
}

impl Block<Drawn> {
    /// Refuses a diagram that may be only a part of a board, or several, unless it has the size `sent`.
    pub(super) fn check_bounds(&self, sent: Option<Size>) -> Result<(), ParseError> {
        let Drawn { board, is_bounded, .. } = &self.content;
        let size = board.size();
        let kind = match size.rows() == size.cols() {
            _ if *is_bounded || sent == Some(size) => return Ok(()),
            false => ErrorKind::NotSquare(size),
            // These may be the discs of a board whose empty squares are spaces.
            true if size.rows() < 4 && board.disc_count() == size.area() => ErrorKind::MissingCell,
            true => return Ok(()),
        };
        Err(kind.on(self.first_line()))
    }
}

/// Squares that stand beside the boards, or the reason why they are no list.
pub(super) type Squares = Result<List, ParseError>;

impl List {
    /// Each move, or `None` for a pass, with its colour if that is written.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Option<Name>, Option<Color>)> {
        let name = |item: &Item| if let Item::Name(name) = *item { Some(name) } else { None };
        self.items.iter().map(name).zip(self.colors.iter().copied())
    }

    /// Whether it is headed by nothing, a colour or `Moves:`.
    pub(super) fn has_plain_heading(&self) -> bool {
        self.title.iter().chain(&self.wording).all(|it| !it.is_word() || it.is_any(&["moves"]))
    }
}

impl Answer for List {
    fn distinct_steps(&self) -> usize {
        self.items.len()
    }

    fn begins(&self, answer: &Self) -> bool {
        answer.items.starts_with(&self.items)
    }

    fn says_the_same(&self, answer: &Self) -> bool {
        self.items == answer.items
    }
}

pub(super) struct Output<'a> {
    discs: Discs<'a>,
    pub(super) boards: Vec<Block<Drawn>>,
    pub(super) squares: Vec<Block<Squares>>,
    pub(super) sides: Sides,
    /// The lines that the grammar of transcripts has read.
    pub(super) movetext: Movetext<'a>,
    spaces: Spaces,
    unread: Unread,
    /// How many rows and lines of words there are, without labels and the side to move.
    pub(super) line_count: usize,
    /// What has cells, and is no board.
    pub(super) damage: Vec<Block<ParseError>>,
    /// Whether the line above announced options, and ended before them.
    expects_options: bool,
    kept: usize,
    /// The line of the first table that has a diagram's shape, but is no board.
    damaged_diagram: Option<u32>,
}

impl<'a> Output<'a> {
    pub(super) fn new(text: Text<'a>, discs: Discs<'a>) -> Self {
        Self {
            discs,
            boards: Vec::new(),
            squares: Vec::new(),
            sides: Sides::default(),
            movetext: Movetext::new(text),
            spaces: Spaces::default(),
            unread: Unread::default(),
            line_count: 0,
            damage: Vec::new(),
            expects_options: false,
            kept: 0,
            damaged_diagram: None,
        }
    }

    pub(super) fn read(text: Text<'a>, discs: Discs<'a>) -> Result<Self, ParseError> {
        Self::read_excusing(text, discs, |_| {})
    }

    /// `excuse` may take out damage, and boards, that are prose.
    pub(super) fn read_excusing(
        text: Text<'a>,
        discs: Discs<'a>,
        excuse: fn(&mut Self),
    ) -> Result<Self, ParseError> {
        let mut output = Self::new(text, discs);
        let outcome = scan(text, Alphabet::Reversi(discs), None, &mut output);
        excuse(&mut output);
        // An unknown mark is the cause of the damage that it does.
        let damage = output.damage.first().map(|it| it.content.clone());
        output.unread.error.take().or(damage).map_or(outcome, Err)?;
        output.sides.check_key()?;
        let is_used = |color| output.boards.iter().any(|it| it.content.board.count(color) > 0);
        if text.had_colors && is_used(Color::Black) != is_used(Color::White) {
            return Err(ErrorKind::OneMark.on(output.boards[0].first_line()));
        }
        Ok(output)
    }

    /// Takes out the blocks so far, which then count against no limit.
    pub(super) fn take_blocks(&mut self) -> (Vec<Block<Drawn>>, Vec<Block<Squares>>) {
        self.kept = 0;
        self.damage.clear();
        self.movetext.forget_moves();
        (std::mem::take(&mut self.boards), std::mem::take(&mut self.squares))
    }

    /// The line of a diagram that could not be read.
    pub(super) fn unread_diagram(&self) -> Option<u32> {
        self.damaged_diagram.or(self.unread.diagram)
    }

    fn add_board(&mut self, table: Table, lines: RangeInclusive<u32>) -> Result<(), ErrorKind> {
        let line = *lines.start();
        let is_diagram = (4..=MAX_SIDE).contains(&table.width) && lines.end() - line >= 3;
        let board = self.board(table);
        if board.is_err() && is_diagram {
            self.damaged_diagram.get_or_insert(line);
        }
        let board = board?;
        self.unread.forget_from(line);
        if !self.boards.is_empty() {
            self.movetext.forget_moves();
        }
        self.boards.extend(board.map(|content| Block { lines, content }));
        Ok(())
    }

    /// The board that `table` is, unless it is only a few numbers.
    fn board(&mut self, mut table: Table) -> Result<Option<Drawn>, ErrorKind> {
        let count = table.cells.len();
        let is_mark = |cell: &Cell| self.discs.disc(*cell).is_some();
        let has_label =
            |row: &[Cell]| row.len() > 1 && !is_mark(&row[0]) && row[1..].iter().all(is_mark);
        if table.is_flat() && count.isqrt() >= LEAST_RUN_SIDE && count.isqrt().pow(2) == count {
            table.width = count.isqrt();
        } else if table.is_flat() && table.height() == 1 && count <= MAX_SIDE * MAX_SIDE {
            if count <= 4 && !table.cells.iter().all(is_mark) {
                return Ok(None);
            }
            // An unknown mark says more than the length does.
            board_of(1, &table.cells[..1], self.discs)?;
            return Err(ErrorKind::RunLength(count));
        } else if table.cells.chunks(table.width).all(has_label) {
            return Err(ErrorKind::RowLabels);
        }
        let [ranks_fall, files_fall] =
            [table.row_labels, table.column_labels].map(|it| it.is_some_and(|it| it.is_falling));
        if ranks_fall != files_fall {
            table.cells.chunks_mut(table.width).for_each(<[Cell]>::reverse);
        }
        if ranks_fall {
            table.cells.reverse();
        }
        let board = board_of(table.width, &table.cells, self.discs)?;
        self.sides.note_marks(&table.cells);
        Ok(Some(Drawn {
            board,
            is_bounded: table.is_enclosed || table.row_labels.is_some(),
            has_lettered_rows: table.row_labels.is_some_and(|labels| labels.are_letters),
        }))
    }

    /// Takes the moves that could be played out of `line`: the squares after "valid moves" and its like,
    /// with no "no" before that. After a closing colon they are on the next line.
    fn drop_options(&mut self, line: &mut Line<'_>) {
        const KINDS: &[&str] = &["valid", "legal", "possible", "available"];
        let tokens = &line.tokens;
        let heading = tokens
            .array_windows()
            .position(|[kind, next]| next.is_any(&["moves"]) && kind.is_any(KINDS));
        let start = match heading {
            Some(at) => Some(at).filter(|&at| !has_any(&tokens[..at], &["no"])),
            None => Some(0).filter(|_| self.expects_options && line.word_count() == 0),
        };
        let first =
            start.and_then(|start| (start..tokens.len()).find(|&at| tokens[at].item().is_some()));
        self.expects_options =
            heading.and(start).is_some() && first.is_none() && line.ends_with_colon;
        if let Some(first) = first {
            let count = tokens[first..].iter().take_while(|token| !token.is_word()).count();
            line.tokens.splice(first..first + count, [Token::word("options")]);
        }
    }
}

/// Whether a block that was refused for `kind` may be moves, and not a board. Between two boards it is then prose.
fn is_about_squares(kind: &ErrorKind) -> bool {
    use ErrorKind::*;
    matches!(
        kind,
        UnlikeItems | DamagedItem | StepOutOfOrder | UnknownForm | Unexpected { .. } | PairsAsMoves
    )
}

impl<'a> Reader<'a> for Output<'a> {
    fn block(&mut self, Found { lines, shape, .. }: Found) -> Result<(), ParseError> {
        let line = *lines.start();
        let count = self.boards.len() + self.squares.len() + self.damage.len();
        Collection::count(&mut self.kept, count, shape.as_ref().ok())?;
        let content = match shape {
            Ok(Shape::Table(table)) => match self.add_board(table, lines.clone()) {
                Ok(()) => return Ok(()),
                Err(kind) => Err(kind.on(line)),
            },
            Ok(Shape::List(list)) => match list.items[..] {
                [Item::Pair(..)] => return Ok(()), // A lone pair of numbers is prose.
                [Item::Pair(..), ..] => Err(ErrorKind::PairsAsMoves.on(line)),
                _ => Ok(list),
            },
            Err(ParseError { line, kind: ErrorKind::NotACell(word) })
                if let Ok(mark) = word.trim_matches('"').parse() =>
            {
                Err(ParseError { line, kind: self.discs.not_a_cell(Mark::Letter(mark)) })
            }
            Err(error) => Err(error),
        };
        match content {
            Err(content) if !is_about_squares(&content.kind) => {
                self.damage.push(Block { lines, content });
            }
            content => self.squares.push(Block { lines, content }),
        }
        Ok(())
    }

    /// The grammar of transcripts is read first.
    fn read_ahead(&mut self, rest: &'a str, line: &mut Line<'_>) -> Result<&'a str, ParseError> {
        let has_heading = !line.tokens.is_empty();
        let count = self.movetext.transcript.moves().len();
        if let Some(rest) = self.movetext.add(rest, has_heading)? {
            for (name, color) in self.movetext.transcript.since(count) {
                line.tokens.extend(color.map(Token::Side));
                line.tokens.push(Token::Item(name.map_or(Item::Pass, Item::Name)));
            }
            return Ok(rest);
        }
        let Some(text) =
            (!has_heading).then(|| split_line(rest).0).filter(|it| it.len() <= LONGEST_LINE)
        else {
            return Ok(rest);
        };
        if text.len() > 3 {
            self.unread.note(text, line.first, self.discs);
        }
        Ok(if self.discs.has_numbers() {
            rest
        } else {
            self.spaces.read(text, rest, self.discs, &mut line.tokens)
        })
    }

    fn line(&mut self, line: &mut Line<'_>) {
        self.drop_options(line);
        if !self.sides.note(line, self.discs) && line.header.is_none() {
            self.line_count += usize::from(line.is_row()) + usize::from(line.word_count() > 0);
        }
    }
}
