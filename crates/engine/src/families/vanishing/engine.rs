//! Values, traps and puzzle proofs for Vanishing, all read from the tablebase.

use tictactoe_game::{Cell, Position};

use super::packed::PackedPosition;
use super::tablebase::LimitedPosition;
use crate::analysis::Goal;
use crate::budget::{Meter, Stopped};
use crate::family::VariantEngine;
use crate::proof::WinInNProver;
use crate::util::random;
use crate::{Analysis, Value};

pub(super) struct VanishingEngine {
    current: LimitedPosition,
}

impl VanishingEngine {
    pub(super) fn new(position: &Position) -> Self {
        let current = LimitedPosition {
            marks: PackedPosition::of(position),
            moves_left: position.moves_left().unwrap_or_default(),
        };
        Self { current }
    }
}

impl VariantEngine for VanishingEngine {
    fn is_solved(&self) -> bool {
        true
    }

    fn prove(&mut self, analysis: &mut Analysis, _: Goal, _: &mut Meter<'_>) {
        for (cell, value) in analysis.unproved() {
            *value = self.current.value_of(cell.into());
        }
    }

    /// The moves that leave the most losing replies.
    fn traps(&self, equals: &[Cell]) -> Vec<Cell> {
        let losing_replies =
            |cell: Cell| self.current.after(cell.into()).values().filter(|value| value.is_loss()).count();
        random::best(equals.iter().map(|&cell| (cell, losing_replies(cell))))
    }
}

impl WinInNProver for VanishingEngine {
    fn wins_after(&mut self, line: &[Cell], moves: u8, _: &mut Meter<'_>) -> Result<bool, Stopped> {
        let mut values = line.iter().fold(self.current, |marks, &cell| marks.after(cell.into())).values();
        let is_in_time = |value: Value| value.winners_moves().is_some_and(|needed| needed <= moves);
        Ok(if line.len().is_multiple_of(2) {
            values.any(|value| value.is_win() && is_in_time(value))
        } else {
            values.all(|value| value.is_loss() && is_in_time(value))
        })
    }
}
