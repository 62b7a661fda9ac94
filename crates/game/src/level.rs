//! The computer's strength.

/// How well the computer plays, from 1 to 10. Three of the levels have names.
///
/// ```
/// use tictactoe_game::Level;
///
/// assert_eq!(Level::from_number(4), Some(Level::Normal));
/// assert_eq!(Level::Seven.number(), 7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Overlooks even its own wins, so that a small child can beat it.
    One = 1,
    /// Level 2. Takes a win in one, and otherwise plays almost at random.
    Easy,
    /// Between Easy and Normal.
    Three,
    /// Level 4. Looks one move ahead.
    Normal,
    /// Plays as Normal, with an occasional short search.
    Five,
    /// Searches more often than level 5.
    Six,
    /// Searches more often than level 6.
    Seven,
    /// Searches further than level 7.
    Eight,
    /// Searches further than level 8, but is not quite perfect on solved boards.
    Nine,
    /// Level 10. Searches for its whole budget, and is perfect on solved boards.
    Hard,
}

impl Level {
    /// Every level, weakest first.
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

    /// From 1 for the weakest to 10 for the strongest.
    pub const fn number(self) -> u8 {
        self as u8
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
        match self {
            Self::One => "1",
            Self::Easy => "easy",
            Self::Three => "3",
            Self::Normal => "normal",
            Self::Five => "5",
            Self::Six => "6",
            Self::Seven => "7",
            Self::Eight => "8",
            Self::Nine => "9",
            Self::Hard => "hard",
        }
    }

    /// The level with this [`word`](Self::word) in any case, or with this number.
    pub fn from_word(word: &str) -> Option<Self> {
        let named = Self::ALL.iter().copied().find(|level| level.word().eq_ignore_ascii_case(word));
        named.or_else(|| Self::from_number(word.parse().ok()?))
    }
}
