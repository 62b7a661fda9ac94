//! What has been proved about each move of a position.

use tictactoe_game::{Cell, Position};

use crate::Value;
use crate::util::random;

/// Every legal move of a position, with what was proved about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Analysis {
    moves: Vec<(Cell, Value)>,
}

/// How much of a position the caller needs valued.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    EveryMove,
    /// The search may stop at a win.
    Position,
    /// The search may also stop when only one move is not lost.
    BestMove,
}

impl Analysis {
    /// Every move, with nothing proved yet.
    pub(crate) fn new(position: &Position) -> Self {
        Self { moves: position.legal_moves().map(|cell| (cell, Value::Unknown)).collect() }
    }

    /// The moves, in reading order.
    pub fn moves(&self) -> &[(Cell, Value)] {
        &self.moves
    }

    /// The value of playing `cell`, if that is legal.
    pub fn value_of(&self, cell: Cell) -> Option<Value> {
        self.moves.iter().find(|&&(other, _)| other == cell).map(|&(_, value)| value)
    }

    /// The value of the position, unless the game is over.
    pub fn value(&self) -> Option<Value> {
        let best = self.moves.iter().map(|&(_, value)| value).max_by_key(|value| value.rank())?;
        // While any move is unproved it might win, so only a proved win is certain.
        Some(if best.is_win() || self.is_complete() { best } else { Value::Unknown })
    }

    /// The moves that no other move is proved to beat.
    pub(crate) fn best_moves(&self) -> Vec<Cell> {
        random::best(self.moves.iter().map(|&(cell, value)| (cell, value.rank())))
    }

    /// The moves with no value yet, for a search to fill in.
    pub(crate) fn unproved(&mut self) -> impl Iterator<Item = (Cell, &mut Value)> {
        self.moves
            .iter_mut()
            .filter(|(_, value)| *value == Value::Unknown)
            .map(|(cell, value)| (*cell, value))
    }

    /// Adds what another search proved about `cell`, keeping the more exact value.
    pub(crate) fn merge(&mut self, cell: Cell, proved: Value) {
        for (_, value) in self.moves.iter_mut().filter(|(other, _)| *other == cell) {
            *value = value.refined_by(proved);
        }
    }

    /// Whether enough is proved for `goal`.
    pub(crate) fn reaches(&self, goal: Goal) -> bool {
        let is_won = self.value().is_some_and(Value::is_win);
        let is_forced = self.moves.iter().filter(|(_, value)| !value.is_loss()).count() <= 1;
        self.is_complete()
            || match goal {
                Goal::EveryMove => false,
                Goal::Position => is_won,
                Goal::BestMove => is_won || is_forced,
            }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.moves.iter().all(|&(_, value)| value != Value::Unknown)
    }
}
