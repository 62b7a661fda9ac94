//! The solver for boards on which a line wins.
//!
//! It asks one question, of each side in turn: can it force a line with at most so many more
//! marks? Raising that limit gives the distance. Asking about one side at a time is what lets the
//! cheap "cannot win" proofs in [`cuts`] apply.

use super::cuts;
use super::moves::Moves;
use super::puzzle::{Cells, Node, Puzzle};
use crate::Value;
use crate::bits::bits;
use crate::budget::{Meter, Stopped};
use crate::table::{Reach, Table};

/// Most wins are this short. Past it, one question at the last limit usually proves a draw.
const USUAL_MARKS: u8 = 4;

/// One entry for each side as attacker.
pub(super) type Reaches = Table<[Reach; 2]>;

pub(super) struct Solver<'a, 'clock> {
    puzzle: &'a Puzzle,
    meter: &'a mut Meter<'clock>,
    table: &'a mut Reaches,
}

impl<'a, 'clock> Solver<'a, 'clock> {
    pub(super) fn new(puzzle: &'a Puzzle, table: &'a mut Reaches, meter: &'a mut Meter<'clock>) -> Self {
        Self { puzzle, meter, table }
    }

    /// The exact value for the side to move.
    pub(super) fn value(&mut self, node: &Node) -> Result<Value, Stopped> {
        let sides = [node.mover, node.mover ^ 1];
        let won_by = |side: usize, marks: u8| {
            if side == node.mover {
                Value::Win { plies: 2 * marks - 1 }
            } else {
                Value::Loss { plies: 2 * marks }
            }
        };
        for marks in 1..=USUAL_MARKS {
            for side in sides {
                if self.forces(node, side, marks)? {
                    return Ok(won_by(side, marks));
                }
            }
        }
        for side in sides {
            if self.forces(node, side, u8::MAX)? {
                let mut marks = USUAL_MARKS + 1;
                while !self.forces(node, side, marks)? {
                    marks += 1;
                }
                return Ok(won_by(side, marks));
            }
        }
        Ok(Value::Draw)
    }

    /// Whether `attacker` can force a line with at most `marks` more of its own.
    pub(super) fn forces(&mut self, node: &Node, attacker: usize, marks: u8) -> Result<bool, Stopped> {
        let marks = marks.min(node.turns_left(attacker));
        if node.mover == attacker { self.attack(node, marks) } else { self.defend(node, marks) }
    }

    fn attack(&mut self, node: &Node, marks: u8) -> Result<bool, Stopped> {
        let (attacker, defender) = (node.mover, node.mover ^ 1);
        if node.within(attacker, marks) == 0 {
            return Ok(false);
        }
        if node.within(attacker, 1) != 0 {
            return Ok(true);
        }
        let blocks = self.puzzle.completing_cells(node, defender);
        if blocks != 0 {
            return Ok(blocks.is_power_of_two() && self.defend(&self.after_block(node, blocks), marks - 1)?);
        }
        if self.has_fork(node) {
            return Ok(true);
        }
        if marks == 2 {
            return Ok(false);
        }

        let key = node.key();
        if let Some(known) = self.table.get(key)[attacker].answer(marks) {
            return Ok(known);
        }
        self.meter.spend(1)?;
        let mut wins = false;
        if !cuts::is_hopeless(self.puzzle, node, attacker, marks) {
            // The defender's lines matter only if they could be made before the attacker's last mark.
            for cell in Moves::new(self.puzzle, node, marks, marks - 1) {
                wins = self.defend(&self.puzzle.after(node, cell), marks - 1)?;
                if wins {
                    break;
                }
            }
        }
        self.table.entry(key)[attacker].record(marks, wins);
        Ok(wins)
    }

    /// Whether the attacker, who is not to move, wins against every defence.
    fn defend(&mut self, node: &Node, marks: u8) -> Result<bool, Stopped> {
        let (defender, attacker) = (node.mover, node.mover ^ 1);
        if node.within(attacker, marks) == 0 || node.within(defender, 1) != 0 {
            return Ok(false);
        }
        let blocks = self.puzzle.completing_cells(node, attacker);
        if blocks != 0 {
            return Ok(!blocks.is_power_of_two() || self.attack(&self.after_block(node, blocks), marks)?);
        }
        if cuts::is_below_potential(node, attacker, marks) {
            return Ok(false);
        }

        let key = node.key();
        if let Some(known) = self.table.get(key)[attacker].answer(marks) {
            return Ok(known);
        }
        self.meter.spend(1)?;
        let mut wins = true;
        for cell in Moves::new(self.puzzle, node, marks, marks) {
            wins = self.attack(&self.puzzle.after(node, cell), marks)?;
            if !wins {
                break;
            }
        }
        self.table.entry(key)[attacker].record(marks, wins);
        Ok(wins)
    }

    fn after_block(&self, node: &Node, block: Cells) -> Node {
        self.puzzle.after(node, block.trailing_zeros() as usize)
    }

    /// Whether the side to move, with no line lacking one, can leave two cells to win on.
    fn has_fork(&self, node: &Node) -> bool {
        let mut seen: Cells = 0;
        let lines = node.within(node.mover, 2);
        for line in bits(lines) {
            let pair = self.puzzle.cells_of[line] & node.free;
            // Two lines can lack the very same pair, and one block would then stop both.
            let crosses = |other: usize| (self.puzzle.cells_of[other] & pair).is_power_of_two();
            if pair & seen != 0 && bits(lines).any(crosses) {
                return true;
            }
            seen |= pair;
        }
        false
    }
}
