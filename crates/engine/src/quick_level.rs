//! Levels 1 to 4, which look no further than their own move. Each family of games has its own way to play them.

use fastrand::Rng;
use tictactoe_game::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuickLevel {
    /// Seldom sees a win or a block.
    One,
    /// Takes a win, and sometimes blocks.
    Easy,
    /// Between the two on either side.
    Three,
    /// Always wins or blocks when it can.
    Normal,
}

impl QuickLevel {
    pub(crate) const fn of(level: Level) -> Option<Self> {
        match level.number() {
            1 => Some(Self::One),
            2 => Some(Self::Easy),
            3 => Some(Self::Three),
            4 => Some(Self::Normal),
            _ => None,
        }
    }

    /// Whether, on this move, it notices what it might overlook.
    pub(crate) fn is_attentive(self, rng: &mut Rng) -> bool {
        match self {
            Self::One => rng.u32(..5) == 0,
            Self::Easy => rng.u32(..3) == 0,
            Self::Three => rng.bool(),
            Self::Normal => true,
        }
    }
}
