//! The game-theoretic value of a move or a position.

/// The result with best play, for the side to move.
///
/// `plies` counts single moves to the end, the valued move included. On a board that is not solved
/// it is an upper bound. A value prints in the winner's own moves: "wins in 2", "ties".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub enum Value {
    /// A win can be forced.
    Win {
        /// Single moves to the end.
        plies: u8,
    },
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss {
        /// Single moves to the end.
        plies: u8,
    },
    /// Nothing was proved.
    Unknown,
}

impl Value {
    /// How many moves the winner still makes, if there is one.
    pub const fn winners_moves(self) -> Option<u8> {
        match self {
            Self::Win { plies } => Some(plies.div_ceil(2)),
            Self::Loss { plies } => Some(plies / 2),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// Higher is better: the soonest win, then anything undecided, then the latest loss.
    pub(crate) const fn rank(self) -> i32 {
        match self {
            Self::Win { plies } => 256 - plies as i32,
            Self::Draw | Self::Unknown => 0,
            Self::Loss { plies } => plies as i32 - 256,
        }
    }

    /// The value of the move that led to a position with this value.
    pub(crate) const fn for_previous_move(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies + 1 },
            Self::Loss { plies } => Self::Win { plies: plies + 1 },
            Self::Draw | Self::Unknown => self,
        }
    }

    /// The value of the best reply to a move with this value.
    pub(crate) const fn for_best_reply(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies.saturating_sub(1) },
            Self::Loss { plies } => Self::Win { plies: plies.saturating_sub(1) },
            Self::Draw | Self::Unknown => self,
        }
    }

    /// The more exact of two proved values for one move.
    pub(crate) const fn refined_by(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unknown, _) => other,
            (Self::Win { plies: bound }, Self::Win { plies })
            | (Self::Loss { plies: bound }, Self::Loss { plies })
                if plies < bound =>
            {
                other
            }
            _ => self,
        }
    }

    pub(crate) const fn is_win(self) -> bool {
        matches!(self, Self::Win { .. })
    }

    pub(crate) const fn is_loss(self) -> bool {
        matches!(self, Self::Loss { .. })
    }
}
