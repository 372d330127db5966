//! A Reversi position, with a move, a fault or a suggestion marked on it.
//!
//! In text, the cells and the side to move are a diagram that can be read again. All else is said
//! in comments, after `;`.

use std::collections::BTreeMap;

use super::disc::{AMBER, CLOTH, DISC_RADIUS, discs, draw_disc, paint, side};
use super::format::{Format, TooLarge};
use super::frame::{Frame, Ranks};
use super::svg::{INK, Svg};
use super::{review, text};
use crate::solver::reversi::{Board, Color, Move, Review};
use crate::solver::{Point, Square};

const RULE: &str = "#17472e";
const SKY: &str = "#9fe3ff";

/// A picture of a Reversi board. Rank 1 is the top row.
///
/// ```
/// use boardcheck::picture::{Format, Reversi};
/// use boardcheck::solver::Size;
/// use boardcheck::solver::reversi::{Board, Color, Game};
///
/// let mut game = Game::new(Board::opening(Size::new(4, 4).unwrap()).unwrap(), Color::Black);
/// let played = game.play((0, 1)).unwrap();
/// let picture = Reversi::new(game.board()).turn(Color::White).mark_move(played);
/// let text = picture.draw(Format::Text).unwrap();
/// assert!(text.contains("1  - X - .\n") && text.contains("White to move"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Reversi<'a> {
    board: &'a Board,
    turn: Option<Color>,
    marked: Option<Move>,
    fault: Option<Point>,
    wrong_squares: Vec<Square>,
    numbers: BTreeMap<Square, usize>,
    suggestion: Option<Square>,
    review: Option<&'a Review>,
}

impl<'a> Reversi<'a> {
    /// The discs alone.
    pub fn new(board: &'a Board) -> Self {
        let numbers = BTreeMap::new();
        Self {
            board,
            turn: None,
            marked: None,
            fault: None,
            wrong_squares: Vec::new(),
            numbers,
            suggestion: None,
            review: None,
        }
    }

    /// Names the side to move, and shows its legal moves.
    pub fn turn(self, turn: impl Into<Option<Color>>) -> Self {
        Self { turn: turn.into(), ..self }
    }

    /// Marks a move and its flips. The board may be the one before the move or the one after it.
    pub fn mark_move(self, marked: impl Into<Option<Move>>) -> Self {
        Self { marked: marked.into(), ..self }
    }

    /// Marks a refused move in red; in the margin, if it is off the board.
    pub fn fault(self, point: impl Into<Option<Point>>) -> Self {
        Self { fault: point.into(), ..self }
    }

    /// Marks in red the squares that a program showed wrongly after the marked move.
    pub fn wrong_squares(self, squares: impl IntoIterator<Item = Square>) -> Self {
        let on_board = squares.into_iter().filter_map(|square| self.board.size().locate(square));
        Self { wrong_squares: on_board.collect(), ..self }
    }

    /// Numbers the discs on these squares from 1, in the order given.
    pub fn history(self, squares: impl IntoIterator<Item = Square>) -> Self {
        let numbered = squares.into_iter().zip(1..);
        let numbers = numbered.filter(|&(square, _)| self.board.disc(square).is_some()).collect();
        Self { numbers, ..self }
    }

    /// Marks the move to play with a star.
    pub fn suggest(self, square: impl Into<Option<Square>>) -> Self {
        let suggestion = square.into().and_then(|square| self.board.size().locate(square));
        Self { suggestion, ..self }
    }

    /// Shows the review of the game that led to the board. An SVG then has the game's record in
    /// place of the position, above a graph of who stood better. Text gains the costliest moves.
    pub fn review(self, review: impl Into<Option<&'a Review>>) -> Self {
        Self { review: review.into(), ..self }
    }

    /// The picture.
    pub fn draw(&self, format: Format) -> Result<String, TooLarge> {
        format.check_size(self.board.size())?;
        Ok(match format {
            Format::Svg => self.svg(),
            Format::Text => self.text(),
        })
    }

    fn frame(&self) -> Frame {
        Frame { size: self.board.size(), ranks: Ranks::FromTop }
    }

    /// In row order.
    fn legal_moves(&self) -> Vec<Square> {
        self.turn.into_iter().flat_map(|turn| self.board.moves(turn)).map(Move::square).collect()
    }

    fn svg(&self) -> String {
        let mut svg = Svg::ruled(self.frame(), CLOTH, RULE);
        match self.review {
            Some(review) => review::draw(&mut svg, review),
            None => self.draw_position(&mut svg),
        }
        if let Some(square) = self.suggestion {
            let (x, y) = svg.centre(square);
            svg.add(&format!(
                r#"<path d="M{x} {y}m0-14 4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z" fill="{SKY}" stroke="{INK}"/>"#
            ));
        }
        if let Some(point) = self.fault {
            svg.fault(point);
        }
        self.wrong_squares.iter().for_each(|&square| svg.fault(square));

        let [black, white] = [Color::Black, Color::White].map(|side| self.board.count(side));
        let turn = self.turn.map(|turn| format!(" {} to move.", side(turn))).unwrap_or_default();
        let mut caption = vec![format!("Black {black}, white {white}.{turn}")];
        caption.extend(self.remarks(|marked| discs(marked.flips().count())));
        caption.extend(self.review.iter().flat_map(|it| review::summary(it, self.frame())));
        svg.finish(&format!("Reversi, {}", self.board.size()), &caption)
    }

    fn draw_position(&self, svg: &mut Svg) {
        for square in self.board.size().squares() {
            if let Some(disc) = self.board.disc(square) {
                draw_disc(svg, square, disc, self.numbers.get(&square).copied());
            }
        }
        if let Some(turn) = self.turn {
            for square in self.legal_moves() {
                svg.circle(svg.centre(square), 5, &paint(turn));
            }
        }
        if let Some(marked) = self.marked {
            self.draw_move(svg, marked);
        }
    }

    /// A whole ring around the move, and a broken one around each disc that it flips.
    fn draw_move(&self, svg: &mut Svg, marked: Move) {
        let ring = format!(r#"fill="none" stroke="{AMBER}" stroke-width="3""#);
        let place = svg.centre(marked.square());
        if self.board.disc(marked.square()).is_none() {
            svg.circle(place, DISC_RADIUS, &format!(r#"{} opacity=".7""#, paint(marked.color())));
        }
        svg.circle(place, DISC_RADIUS + 1, &ring);
        let broken_ring = format!(r#"{ring} stroke-dasharray="4.45""#);
        for flip in marked.flips() {
            svg.circle(svg.centre(flip), DISC_RADIUS + 1, &broken_ring);
        }
    }

    fn text(&self) -> String {
        let frame = self.frame();
        let legal_moves = self.legal_moves();
        let mut picture = text::table(frame, |square| {
            String::from(match self.board.disc(square) {
                Some(Color::Black) => 'X',
                Some(Color::White) => 'O',
                None if legal_moves.binary_search(&square).is_ok() => '-',
                None => '.',
            })
        });
        picture.extend(self.turn.map(|turn| format!("{} to move\n", side(turn))));

        let [black, white] = [Color::Black, Color::White].map(|side| self.board.count(side));
        let dashes = if legal_moves.is_empty() { "" } else { " A dash is a legal move." };
        let mut notes = vec![format!("Black (X) has {black}, white (O) has {white}.{dashes}")];
        notes.extend(self.remarks(|marked| {
            marked.flips().map(|flip| frame.name(flip)).collect::<Vec<_>>().join(", ")
        }));
        if let Some(review) = self.review {
            notes.extend(review::summary(review, frame));
            notes.extend(review::costliest_moves(review, frame));
        }
        picture.extend(notes.iter().map(|note| text::wrapped("; ", note.split(' '))));

        let mut history: Vec<_> = self.numbers.iter().map(|(&at, &number)| (number, at)).collect();
        history.sort_unstable();
        let moves = history.into_iter().map(|(number, at)| format!("{number}.{}", frame.name(at)));
        picture + &text::wrapped("; ", moves)
    }

    /// A sentence for each mark. `flips` says what a move flips.
    fn remarks(&self, flips: impl Fn(Move) -> String) -> impl Iterator<Item = String> {
        let frame = self.frame();
        let marked = self.marked.filter(|_| self.review.is_none()).map(|marked| {
            let name = frame.name(marked.square());
            let verb = if self.board.disc(marked.square()).is_some() { "flipped" } else { "flips" };
            format!("{} on {name} {verb} {}.", side(marked.color()), flips(marked))
        });
        let suggestion = self.suggestion.map(|square| format!("Play {}.", frame.name(square)));
        let fault = self.fault.map(|point| format!("Not legal: {}.", frame.name(point)));
        let wrong = Vec::from_iter(self.wrong_squares.iter().map(|&square| frame.name(square)));
        let wrong = (!wrong.is_empty()).then(|| format!("Shown wrongly: {}.", wrong.join(", ")));
        [marked, suggestion, fault, wrong].into_iter().flatten()
    }
}
