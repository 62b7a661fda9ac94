//! What players choose before they play.

use crate::{Mark, Rules, Seat};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win in one, and otherwise plays loosely.
    Easy,
    /// Looks one move ahead.
    Normal,
    /// Searches, and is perfect on solved boards.
    Hard,
}

impl Level {
    /// Every level, weakest first. A later release may have more.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// How saves and the command line write it, such as `easy`.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The level with this [`word`](Self::word), in any case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.word().eq_ignore_ascii_case(word))
    }
}

/// The choices that shape a series. Start from [`Settings::default`] and set what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The board.
    pub rules: Rules,
    /// The computer's level, or `None` for two people.
    pub computer: Option<Level>,
    /// The left seat's mark. The right seat has the other.
    pub left_mark: Mark,
    /// The seat that starts every round, or `None` to take turns.
    pub starter: Option<Seat>,
    /// Whether cells show what they lead to.
    pub coach: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rules: Rules::CLASSIC, computer: None, left_mark: Mark::X, starter: None, coach: false }
    }
}
