//! Reversi in a program's output: boards, the moves around them, and who is to move.

mod diagram;
mod file;
mod game;
mod log;
mod output;
mod side;
mod spaces;
mod unread;

pub use diagram::Diagram;
pub use file::logs;
pub use game::Setup;
