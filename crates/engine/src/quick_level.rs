//! Levels 1 to 4, which choose by a heuristic and do not search. Each family of games has its own heuristic.

use fastrand::Rng;
use tictactoe_game::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuickLevel {
    /// Seldom sees a win or a block.
    One,
    /// Takes a win, and sometimes blocks.
    Easy,
    /// Plays some moves as Easy and some as Normal.
    Three,
    /// Always wins or blocks when it can.
    Normal,
}

impl QuickLevel {
    pub(crate) const fn of(level: Level) -> Option<Self> {
        match level {
            Level::One => Some(Self::One),
            Level::Easy => Some(Self::Easy),
            Level::Three => Some(Self::Three),
            Level::Normal => Some(Self::Normal),
            Level::Five | Level::Six | Level::Seven | Level::Eight | Level::Nine | Level::Hard => None,
        }
    }

    /// Draws whether the level notices a threat on this move.
    pub(crate) fn is_attentive(self, rng: &mut Rng) -> bool {
        match self {
            Self::One => rng.u32(..5) == 0,
            Self::Easy => rng.u32(..3) == 0,
            Self::Three => rng.bool(),
            Self::Normal => true,
        }
    }
}
