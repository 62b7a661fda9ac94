//! Play on the board whose marks vanish. Positions come round again, so it is solved whole, and not searched.

mod glance;
mod marks;
mod solution;

use tictactoe_game::{Cell, Position};

pub(crate) use self::glance::quick_moves;
use self::marks::Marks;
use self::solution::TimedMarks;
use crate::analysis::Goal;
use crate::budget::{Meter, Stopped};
use crate::countdown::Countdown;
use crate::expert::Expert;
use crate::{Analysis, Reason, Value, random};

pub(crate) struct VanishingExpert {
    position: Position,
    now: TimedMarks,
}

impl VanishingExpert {
    pub(crate) fn new(position: Position) -> Self {
        let now =
            TimedMarks { marks: Marks::of(&position), moves_left: position.moves_left().unwrap_or_default() };
        Self { position, now }
    }
}

impl Expert for VanishingExpert {
    fn is_solved(&self) -> bool {
        true
    }

    fn prove(&mut self, analysis: &mut Analysis, _: Goal, _: &mut Meter<'_>) {
        for (cell, value) in analysis.unproved() {
            *value = self.now.value_of(cell.into());
        }
    }

    fn tactic(&self, cell: Cell) -> Option<Reason> {
        // Two marks make one threat at most, so there are no forks: a win in two is a threat that cannot be met.
        if self.now.value_of(cell.into()) == (Value::Win { plies: 3 }) {
            return Some(Reason::Unblockable);
        }
        glance::completes(&self.position, !self.position.to_move()?, cell).then_some(Reason::Blocks)
    }

    /// Those that leave the most losing replies.
    fn traps(&self, equals: &[Cell]) -> Vec<Cell> {
        let slips = |cell: Cell| self.now.after(cell.into()).values().filter(|value| value.is_loss()).count();
        random::best(equals.iter().map(|&cell| (cell, slips(cell))))
    }
}

impl Countdown for VanishingExpert {
    fn wins_after(&mut self, line: &[Cell], moves: u8, _: &mut Meter<'_>) -> Result<bool, Stopped> {
        let mut values = line.iter().fold(self.now, |marks, &cell| marks.after(cell.into())).values();
        let is_in_time = |value: Value| value.winners_moves().is_some_and(|needed| needed <= moves);
        Ok(if line.len().is_multiple_of(2) {
            values.any(|value| value.is_win() && is_in_time(value))
        } else {
            values.all(|value| value.is_loss() && is_in_time(value))
        })
    }
}
