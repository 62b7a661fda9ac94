//! The boards on offer by name.

use tictactoe_game::{Game, Position, Rules};

/// An entry of "Board size". Misère and the rule of Gomoku make no difference to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChoice {
    /// 3×3.
    Classic,
    /// 3×3, with three marks each.
    Vanishing,
    /// 4×4, four in a row.
    FourByFour,
    /// 5×5, four in a row.
    FiveByFive,
    /// 15×15, five in a row.
    Gomoku,
    /// Nine small boards.
    Ultimate,
    /// Any other board.
    Custom,
}

impl BoardChoice {
    /// In the order in which they are offered.
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::Vanishing,
        Self::FourByFour,
        Self::FiveByFive,
        Self::Gomoku,
        Self::Ultimate,
        Self::Custom,
    ];

    /// The board's notation, from which its rules are parsed, or `custom`. It is the value of the entry in "Board size".
    pub const fn key(self) -> &'static str {
        match self {
            Self::Classic => "3x3k3",
            Self::Vanishing => "3x3k3-vanishing",
            Self::FourByFour => "4x4k4",
            Self::FiveByFive => "5x5k4",
            Self::Gomoku => "15x15k5",
            Self::Ultimate => "ultimate",
            Self::Custom => "custom",
        }
    }

    /// The entry with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.key() == key)
    }

    /// A few moves that give the flavour of the game, for its picture. A custom board has none.
    pub fn sample(self) -> Option<Position> {
        let moves = match self {
            Self::Classic => "b2,a1,c1",
            Self::Vanishing => "a1,b2,b1,c1,a3,a2",
            Self::FourByFour => "b2,c2,c3,a4",
            Self::FiveByFive => "c3,b2,d2,b4,d4",
            Self::Gomoku => "h8,h7,i7,i8,g9,g7,f10,j9,h10",
            Self::Ultimate => "d4,b2,f6,h8,e5,g7,c3,i9,g3,b8",
            Self::Custom => return None,
        };
        Some(format!("{}:{moves}", self.key()).parse::<Game>().ok()?.position())
    }

    /// The entry that stands for these rules.
    pub fn of(rules: Rules) -> Self {
        let plain = rules.freestyle().with_misere(false).ok();
        Self::ALL.into_iter().find(|choice| choice.rules() == plain).unwrap_or(Self::Custom)
    }

    /// The rules of all but the custom board.
    pub fn presets() -> Vec<Rules> {
        Self::ALL.into_iter().filter_map(Self::rules).collect()
    }

    /// `None` for a custom board.
    pub fn rules(self) -> Option<Rules> {
        self.key().parse().ok()
    }
}
