//! The games that have puzzles, lessons and a rating of their own.

use tictactoe_game::Rules;

/// One of the boards that have a name. Gomoku includes its club rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleGame {
    /// 3×3.
    Classic,
    /// 3×3, with three marks each.
    Vanishing,
    /// 4×4, four in a row.
    FourByFour,
    /// 5×5, four in a row.
    FiveByFive,
    /// Five in a row.
    Gomoku,
    /// Nine small boards.
    Ultimate,
}

impl PuzzleGame {
    /// In the order in which they are offered.
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Vanishing, Self::FourByFour, Self::FiveByFive, Self::Gomoku, Self::Ultimate];

    /// How files and links write it. The notation reads it as a board too.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Vanishing => "vanishing",
            Self::FourByFour => "4x4k4",
            Self::FiveByFive => "5x5k4",
            Self::Gomoku => "gomoku",
            Self::Ultimate => "ultimate",
        }
    }

    /// The game with this [`word`](Self::word).
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.word() == word)
    }

    /// Its usual board.
    pub fn rules(self) -> Rules {
        self.word().parse().unwrap_or(Rules::CLASSIC)
    }

    /// The game that is played by these rules.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.rules() == rules.freestyle())
    }
}
