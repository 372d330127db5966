//! The five levels of play.

/// How well to play, from 1 to 5. Each level beats the one below, and only 5 is ever exact.
///
/// ```
/// use boardcheck::solver::reversi::Level;
///
/// assert_eq!(Level::new(5), Some(Level::STRONGEST));
/// assert_eq!(Level::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1, which loses to a beginner.
    pub const WEAKEST: Self = Self(1);
    /// Level 5, the default.
    pub const STRONGEST: Self = Self(5);

    /// The level of that number, or `None` unless it is from 1 to 5.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=5) { Some(Self(number)) } else { None }
    }

    /// The level's number.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(super) const fn skill(self) -> Skill {
        match self.0 {
            1 => Skill { depth: 1, noise: 1000 },
            2 => Skill { depth: 1, noise: 16 },
            3 => Skill { depth: 2, noise: 6 },
            4 => Skill { depth: 4, noise: 2 },
            _ => Skill { depth: 64, noise: 0 },
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::STRONGEST
    }
}

/// How a level chooses a move that it cannot prove.
pub(super) struct Skill {
    /// How many moves it looks ahead, at most.
    pub(super) depth: i32,
    /// Each legal move gets a random bonus of up to so many discs.
    pub(super) noise: i32,
}
