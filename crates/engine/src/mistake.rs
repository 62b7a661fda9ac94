//! A move that changed a game's result.

use tictactoe_game::Cell;

use crate::Value;

/// A move that was worse than another. It is certain only if neither value is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The move that was played.
    pub played: Cell,
    /// Its value.
    pub played_value: Value,
    /// A better move.
    pub better: Cell,
    /// Its value.
    pub better_value: Value,
}

/// What a [`Mistake`] cost. To have thrown something away, both values must be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// A win was proved, and the move played was not.
    PassedUpWin,
    /// A win became a tie or a loss.
    ThrewAwayWin,
    /// A tie became a loss.
    ThrewAwayTie,
    /// The move played loses, and the better one could not be refuted.
    MayHaveLost,
}

impl Mistake {
    /// What it cost.
    pub const fn kind(&self) -> MistakeKind {
        match (self.better_value, self.played_value) {
            (Value::Win { .. }, Value::Unknown) => MistakeKind::PassedUpWin,
            (Value::Win { .. }, _) => MistakeKind::ThrewAwayWin,
            (Value::Draw, _) => MistakeKind::ThrewAwayTie,
            _ => MistakeKind::MayHaveLost,
        }
    }
}
