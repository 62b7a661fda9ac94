//! What players choose before they play.

use crate::{Mark, Rules, Seat};

/// How well the computer plays, from 1 to 10. Three of the levels have names.
///
/// ```
/// use tictactoe_game::Level;
///
/// assert_eq!(Level::from_number(4), Some(Level::Normal));
/// assert_eq!(Level::Seven.number(), 7);
/// ```
// The named levels come first, to keep the discriminants that they were released with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 2. Takes a win in one, and otherwise plays loosely.
    Easy,
    /// Level 4. Looks one move ahead.
    Normal,
    /// Level 10. Searches for as long as it may, and is perfect on solved boards.
    Hard,
    /// Overlooks even its own wins, so that a small child can beat it.
    One,
    /// Between Easy and Normal.
    Three,
    /// Normal, with now and then a short search.
    Five,
    /// Searches more often than level 5.
    Six,
    /// Searches more often than level 6.
    Seven,
    /// Searches further than level 7.
    Eight,
    /// Searches further than level 8, but is not quite perfect on solved boards.
    Nine,
}

impl Level {
    /// Every level, weakest first. A later release may have more.
    pub const ALL: &[Self] = &[
        Self::One,
        Self::Easy,
        Self::Three,
        Self::Normal,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Nine,
        Self::Hard,
    ];

    /// The levels that have names, weakest first.
    #[doc(hidden)]
    pub const NAMED: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// Its place in [`ALL`](Self::ALL), from 1.
    pub const fn number(self) -> u8 {
        let mut index = 0;
        while Self::ALL[index] as u8 != self as u8 {
            index += 1;
        }
        index as u8 + 1
    }

    /// The level with this [`number`](Self::number).
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// The named level that stands for it: Easy for 1 to 3, Normal for 4 to 7 and Hard for 8 to 10.
    #[must_use]
    #[doc(hidden)]
    pub const fn band(self) -> Self {
        match self {
            Self::One | Self::Easy | Self::Three => Self::Easy,
            Self::Normal | Self::Five | Self::Six | Self::Seven => Self::Normal,
            Self::Eight | Self::Nine | Self::Hard => Self::Hard,
        }
    }

    /// How saves and the command line write it: its name, such as `easy`, or else its number.
    pub const fn word(self) -> &'static str {
        ["1", "easy", "3", "normal", "5", "6", "7", "8", "9", "hard"][self.number() as usize - 1]
    }

    /// The level with this [`word`](Self::word) in any case, or with this number.
    pub fn from_word(word: &str) -> Option<Self> {
        let named = Self::ALL.iter().copied().find(|level| level.word().eq_ignore_ascii_case(word));
        named.or_else(|| Self::from_number(word.parse().ok()?))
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
