//! The ideas that players know by name.

/// A short name for what a move does. A [`Reason`](crate::Reason) says it in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Idea {
    /// Taking a cell that the opponent's line needs.
    Block,
    /// One way to win on the next move.
    Threat,
    /// Two ways to win on the next move.
    Fork,
    /// One way to make five.
    Four,
    /// Three that can become an open four.
    OpenThree,
    /// Four in a row, open at both ends.
    OpenFour,
    /// A four and an open three at once.
    FourThree,
    /// Two open threes at once.
    DoubleThree,
    /// A win by one four after another (VCF).
    RunOfFours,
    /// A four whose block is forbidden.
    RenjuTrap,
    /// In Ultimate, earning a choice of boards.
    FreeMove,
    /// In Ultimate, letting the opponent win a small board.
    Sacrifice,
    /// In Ultimate, a board that cannot be entered without losing the game.
    BarredBoard,
    /// In Vanishing, a line that outlasts its block.
    OutlastsBlock,
}

impl Idea {
    /// Every idea.
    pub const ALL: &[Self] = &[
        Self::Block,
        Self::Threat,
        Self::Fork,
        Self::Four,
        Self::OpenThree,
        Self::OpenFour,
        Self::FourThree,
        Self::DoubleThree,
        Self::RunOfFours,
        Self::RenjuTrap,
        Self::FreeMove,
        Self::Sacrifice,
        Self::BarredBoard,
        Self::OutlastsBlock,
    ];

    /// How files and links write it, such as `open-three`.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Block => "block",
            Self::Threat => "threat",
            Self::Fork => "fork",
            Self::Four => "four",
            Self::OpenThree => "open-three",
            Self::OpenFour => "open-four",
            Self::FourThree => "four-three",
            Self::DoubleThree => "double-three",
            Self::RunOfFours => "run-of-fours",
            Self::RenjuTrap => "renju-trap",
            Self::FreeMove => "free-move",
            Self::Sacrifice => "sacrifice",
            Self::BarredBoard => "barred-board",
            Self::OutlastsBlock => "outlasts-block",
        }
    }

    /// The idea with this [`word`](Self::word).
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|idea| idea.word() == word)
    }
}
