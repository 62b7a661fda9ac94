//! Whether a side wins within a few moves, on a board of any size.
//!
//! A mark can matter only on a line that one side could still complete in the moves that it has left. A mark
//! anywhere else is the same as a pass, and no mark is ever worse than a pass.
//!
//! Under exactly five and Renju neither holds, so there every allowed move is tried. That reaches a win in three or four.

use tictactoe_game::{Cell, Position, Side};

use super::board::{LineBoard, Weights, heaviest};
use super::lines::LineRule;
use crate::budget::{Meter, Stopped};
use crate::proof::{WinBounds, WinInNProver};
use crate::util::hash_table::HashTable;
use crate::util::square::{SQUARES, Square, SquareSet, square};

type Found = Result<bool, Stopped>;

pub(super) struct FlatWinInN {
    board: LineBoard,
    mover: Side,
    attacker: Side,
    /// A mark can hurt its owner, so no move is left out and none is taken for a pass.
    is_full_width: bool,
    /// For positions with the attacker to move.
    table: HashTable<WinBounds, 18>,
}

impl WinInNProver for FlatWinInN {
    fn wins_after(&mut self, line: &[Cell], moves: u8, meter: &mut Meter<'_>) -> Found {
        self.wins_within(self.mover, line, moves, meter)
    }
}

impl FlatWinInN {
    pub(super) fn new(position: &Position, line_rule: LineRule) -> Self {
        Self {
            board: LineBoard::new(position, line_rule),
            is_full_width: line_rule != LineRule::Wins,
            mover: position.turn(),
            attacker: position.turn(),
            table: HashTable::default(),
        }
    }

    /// Whether `attacker` wins with at most `moves` more marks after `line`, which the side to move begins.
    pub(super) fn wins_within(
        &mut self,
        attacker: Side,
        line: &[Cell],
        moves: u8,
        meter: &mut Meter<'_>,
    ) -> Found {
        self.attacker = attacker;
        self.play_line(line, self.mover, moves, meter)
    }

    /// A move with which the side to move wins within `moves`, when it has no quicker win.
    pub(super) fn first_winning_move(
        &mut self,
        moves: u8,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Square>, Stopped> {
        self.attacker = self.mover;
        if self.attack(moves, meter)? { self.try_attacks(moves, meter) } else { Ok(None) }
    }

    fn play_line(&mut self, line: &[Cell], mover: Side, moves: u8, meter: &mut Meter<'_>) -> Found {
        match line.split_first() {
            Some((&cell, rest)) => {
                self.with_mark(mover, square(cell), |search| search.play_line(rest, !mover, moves, meter))
            }
            None if mover == self.attacker => self.attack(moves, meter),
            None => self.defend(moves, meter),
        }
    }

    fn attack(&mut self, moves: u8, meter: &mut Meter<'_>) -> Found {
        let attacker = self.attacker;
        if moves == 0 || self.board.count(attacker, 1) > 0 {
            return Ok(moves > 0);
        }
        // One line alone can always be blocked, unless the block is forbidden.
        let needed = if self.board.fouls.restrict(!attacker) { 1 } else { 2 };
        if self.lacking_range(moves).map(|lacking| self.board.count(attacker, lacking)).sum::<i32>() < needed
        {
            return Ok(false);
        }
        let key = self.board.key(attacker);
        if let Some(known) = self.table.probe(key).known_result(moves) {
            return Ok(known);
        }
        meter.spend(1)?;
        let is_free = self.board.count(!attacker, 1) == 0;
        let wins = is_free && self.attack(moves - 1, meter)? || self.try_attacks(moves, meter)?.is_some();
        self.table.entry(key).record(moves, wins);
        Ok(wins)
    }

    fn try_attacks(&mut self, moves: u8, meter: &mut Meter<'_>) -> Result<Option<Square>, Stopped> {
        let attacker = self.attacker;
        let blocks = self.board.cells_lacking(!attacker, 1);
        let tries = match blocks.first() {
            Some(_) if blocks.has_several() => return Ok(None),
            Some(block) => vec![block],
            None => self.relevant_moves(moves, moves - 1),
        };
        for square in tries {
            if !self.board.fouls.forbid(attacker, square)
                && self.with_mark(attacker, square, |search| search.defend(moves - 1, meter))?
            {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    fn defend(&mut self, moves: u8, meter: &mut Meter<'_>) -> Found {
        let defender = !self.attacker;
        if moves == 0 || self.board.count(defender, 1) > 0 {
            return Ok(false);
        }
        let blocks = self.board.cells_lacking(self.attacker, 1);
        let is_allowed = |board: &LineBoard, square| !board.fouls.forbid(defender, square);
        let mut replies = match blocks.first() {
            // A side that has no allowed move has tied.
            _ if !self.board.empty().iter().any(|square| is_allowed(&self.board, square)) => {
                return Ok(false);
            }
            Some(_) if blocks.has_several() => return Ok(true),
            Some(block) => vec![block],
            None if moves == 1 => return Ok(false),
            // If even a pass stops the win, so does every reply.
            None if !self.is_full_width && !self.attack(moves, meter)? => return Ok(false),
            None => self.relevant_moves(moves, moves),
        };
        replies.retain(|&square| is_allowed(&self.board, square));
        for square in replies {
            if !self.with_mark(defender, square, |search| search.attack(moves, meter))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The cells of lines that each side could complete with so many marks, the most urgent first.
    fn relevant_moves(&self, attacks: u8, defences: u8) -> Vec<Square> {
        let (mut cells, mut weights): (SquareSet, Weights) = (SquareSet::default(), [0; SQUARES]);
        for (side, moves, urgency) in [(self.attacker, attacks, 96), (!self.attacker, defences, 64)] {
            for lacking in self.lacking_range(moves) {
                cells |= self.board.cells_lacking(side, lacking);
                self.board.add_weight(&mut weights, side, lacking, urgency >> (2 * (lacking - 2).min(3)));
            }
        }
        // With two moves left, the attacker's first must threaten to win under any rule.
        let is_last_threat = attacks == 2 && defences == 1;
        heaviest(
            if self.is_full_width && !is_last_threat { self.board.empty() } else { cells },
            &weights,
            usize::MAX,
        )
    }

    /// The numbers of marks that a line may lack and still be completed in `moves`. Callers have already
    /// dealt with 1.
    fn lacking_range(&self, moves: u8) -> impl Iterator<Item = u8> + use<> {
        2..=moves.min(self.board.in_a_row())
    }

    fn with_mark(&mut self, side: Side, square: Square, search: impl FnOnce(&mut Self) -> Found) -> Found {
        self.board.place(side, square);
        let found = search(self);
        self.board.remove(side, square);
        found
    }
}
