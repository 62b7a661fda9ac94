//! The solver for boards on which a line wins.
//!
//! It asks of each side in turn whether it can force a line with at most N more marks, and raises N to find
//! the distance. Asking about one side at a time is what lets the cheap "cannot win" proofs in [`pruning`]
//! apply.

use super::board::{Cells, Node, ReducedBoard};
use super::move_order::MoveOrder;
use super::pruning;
use crate::Value;
use crate::budget::{Meter, Stopped};
use crate::proof::WinBounds;
use crate::util::bits::bits;
use crate::util::hash_table::HashTable;

/// Most wins need no more marks than this. Beyond it, one search with no limit usually proves a draw.
const SHORT_WIN_MARKS: u8 = 4;

/// Only positions with the attacker to move are stored. The first defence nearly always holds, so looking up the
/// others costs more than it saves.
pub(super) type StandardTable = HashTable<WinBounds, 19>;

pub(super) struct StandardSolver<'a, 'clock> {
    board: &'a ReducedBoard,
    meter: &'a mut Meter<'clock>,
    table: &'a mut StandardTable,
}

impl<'a, 'clock> StandardSolver<'a, 'clock> {
    pub(super) fn new(
        board: &'a ReducedBoard,
        table: &'a mut StandardTable,
        meter: &'a mut Meter<'clock>,
    ) -> Self {
        Self { board, meter, table }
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
        for marks in 1..=SHORT_WIN_MARKS {
            for side in sides {
                if self.forces(node, side, marks)? {
                    return Ok(won_by(side, marks));
                }
            }
        }
        for side in sides {
            if self.forces(node, side, u8::MAX)? {
                let mut marks = SHORT_WIN_MARKS + 1;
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
        if node.lines_within(attacker, marks) == 0 {
            return Ok(false);
        }
        if node.lines_within(attacker, 1) != 0 {
            return Ok(true);
        }
        let blocks = self.board.completing_cells(node, defender);
        if blocks != 0 {
            return Ok(blocks.is_power_of_two() && self.defend(&self.after_block(node, blocks), marks - 1)?);
        }
        if self.has_fork(node) {
            return Ok(true);
        }
        if marks == 2 || pruning::is_below_potential(node, attacker, marks) {
            return Ok(false);
        }

        let key = node.key();
        if let Some(known) = self.table.probe(key).known_result(marks) {
            return Ok(known);
        }
        self.meter.spend(1)?;
        let mut wins = false;
        if pruning::pairing(self.board, node, attacker, marks).is_none() {
            // The defender's lines matter only if they could be made before the attacker's last mark.
            for cell in MoveOrder::new(self.board, node, marks, marks - 1) {
                wins = self.defend(&self.board.after(node, cell), marks - 1)?;
                if wins {
                    break;
                }
            }
        }
        self.table.entry(key).record(marks, wins);
        Ok(wins)
    }

    /// Whether the attacker, who is not to move, wins against every defence.
    fn defend(&mut self, node: &Node, marks: u8) -> Result<bool, Stopped> {
        let (defender, attacker) = (node.mover, node.mover ^ 1);
        if node.lines_within(attacker, marks) == 0 || node.lines_within(defender, 1) != 0 {
            return Ok(false);
        }
        let blocks = self.board.completing_cells(node, attacker);
        if blocks != 0 {
            return Ok(!blocks.is_power_of_two() || self.attack(&self.after_block(node, blocks), marks)?);
        }
        if pruning::is_below_potential(node, attacker, marks) {
            return Ok(false);
        }
        self.meter.spend(1)?;
        for cell in MoveOrder::new(self.board, node, marks, marks) {
            if !self.attack(&self.board.after(node, cell), marks)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn after_block(&self, node: &Node, block: Cells) -> Node {
        self.board.after(node, block.trailing_zeros() as usize)
    }

    /// Whether the side to move, with no line lacking one, can leave two cells to win on.
    fn has_fork(&self, node: &Node) -> bool {
        let mut seen: Cells = 0;
        let lines = node.lines_within(node.mover, 2);
        for line in bits(lines) {
            let pair = self.board.line_cells[line] & node.free;
            // Two lines can lack the very same pair, and one block would then stop both.
            let crosses = |other: usize| (self.board.line_cells[other] & pair).is_power_of_two();
            if pair & seen != 0 && bits(lines).any(crosses) {
                return true;
            }
            seen |= pair;
        }
        false
    }
}
