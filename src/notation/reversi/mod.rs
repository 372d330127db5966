//! Reversi in a program's output: boards, the moves around them, and who is to move.

mod diagram;
mod game;
mod output;
mod side;
mod spaces;
mod unread;

pub use diagram::Diagram;
pub use game::Setup;
