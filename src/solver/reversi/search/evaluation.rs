//! A guess at who stands better, without searching.
//!
//! It counts a dozen things that players look at, for each side, and adds up the differences. Each
//! has one weight for the middle game and one for the ending, and the two sums are blended by the
//! number of empty squares. Early on it is best to keep one's moves and stay clear of the corners'
//! neighbours; later, to have squares that the opponent cannot play.

use super::bitboard::{Position, above_and_below, beside, count, neighbours};
use super::parity::quarters_of;
use super::stability::stable_discs;

/// Roughly what one disc of the final margin is worth.
pub(super) const DISC: i32 = 16;

/// With this many empty squares or more, only the middle game's weights count.
const MIDDLE_GAME: i32 = 36;
/// With this many or fewer, only the ending's.
const ENDING: i32 = 12;

/// What having the move is worth.
const TEMPO: i32 = 20;
/// What the side to move gains by each corner that it can take at once.
const CORNER_TO_TAKE: i32 = 60;
/// What it gains if the holes that both sides can play are odd in number, so that it gets more.
const ODD_HOLE: i32 = 40;

/// The worth of having so many moves, in each phase alike. The first few matter most.
const MOBILITY: [i32; 65] = {
    let (mut worth, mut moves) = ([0; 65], 0);
    while moves <= 64 {
        worth[moves as usize] = 240 * moves / (moves + 8);
        moves += 1;
    }
    worth
};

/// Evaluates positions on boards of one size.
pub(super) struct Evaluator {
    corners: u64,
    rim: u64,
}

impl Evaluator {
    /// An evaluator for boards like that of `position`.
    pub(super) fn new(position: Position) -> Self {
        let board = position.board();
        let last = board.checked_ilog2().unwrap_or(0);
        let inner = board & board << 9 & board >> 9 & 0x7e7e_7e7e_7e7e_7e7e;
        Self { corners: 1 | 1 << (last % 8) | 1 << (last / 8 * 8) | 1 << last, rim: board & !inner }
    }

    pub(super) fn corners(&self) -> u64 {
        self.corners
    }

    /// How much better the side to move stands.
    pub(super) fn evaluate(&self, position: Position) -> i32 {
        let (moves, replies) = (position.moves(), position.pass().moves());
        let own = self.terms(position, moves, replies);
        let other = self.terms(position.pass(), replies, moves);
        let (mut middle_game, mut ending) = (0, 0);
        for ((own, early, late), (other, ..)) in own.into_iter().zip(other) {
            let lead = count(own) - count(other);
            middle_game += early * lead;
            ending += late * lead;
        }
        let empties = count(position.empty).clamp(ENDING, MIDDLE_GAME);
        let blend = middle_game * (empties - ENDING) + ending * (MIDDLE_GAME - empties);
        blend / (MIDDLE_GAME - ENDING) + MOBILITY[count(moves) as usize]
            - MOBILITY[count(replies) as usize]
            + TEMPO
            + CORNER_TO_TAKE * count(moves & self.corners)
            + ODD_HOLE * (count(moves & replies & position.holes()) % 2)
    }

    /// The squares that count for the side to move, each set with its worth per square in the
    /// middle game and in the ending.
    #[inline]
    fn terms(&self, position: Position, moves: u64, replies: u64) -> [(u64, i32, i32); 11] {
        let Position { own, other, empty } = position;
        let open_corners = self.corners & empty;
        let x_squares = above_and_below(beside(open_corners));
        let c_squares = above_and_below(open_corners) | beside(open_corners);
        let private_moves = moves & !replies;
        [
            (own & self.corners, 150, 60),
            (own & self.rim, 12, 0),
            (stable_discs(own, empty), 25, 16),
            // Discs next to an open corner tend to give it away.
            (own & x_squares, -120, -30),
            (own & c_squares, -35, -10),
            (moves & open_corners, 15, 30),
            // The frontier is where the opponent's later moves will come from.
            (own & neighbours(empty), -18, -4),
            (empty & neighbours(other), 6, 0),
            // Moves that can be saved for later: singly, in holes and by whole quarters.
            (private_moves, 4, 0),
            (private_moves & position.holes(), 40, 60),
            (quarters_of(moves) & !quarters_of(replies), 0, 25),
        ]
    }
}
