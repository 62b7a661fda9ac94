//! Whether a side wins within a few moves, on a board of any size.
//!
//! A mark can matter only on a line that one side could still complete in the moves that it has left. A mark
//! anywhere else is as good as a pass, and no mark is worse than one.

use tictactoe_game::{Cell, Side};

use super::board::{FlatBoard, Weights, heaviest};
use crate::budget::{Meter, Stopped};
use crate::cell_set::{CellSet, Spot, spot};
use crate::countdown::Countdown;
use crate::kind::Lasting;
use crate::table::{Reach, Table};

type Found = Result<bool, Stopped>;

pub(crate) struct FlatCountdown {
    board: FlatBoard,
    attacker: Side,
    /// For positions with the attacker to move.
    table: Table<Reach, 18>,
}

impl Countdown for FlatCountdown {
    fn wins_after(&mut self, line: &[Cell], moves: u8, meter: &mut Meter<'_>) -> Found {
        self.follow(line, self.attacker, moves, meter)
    }
}

impl FlatCountdown {
    pub(crate) fn new(position: &Lasting) -> Self {
        Self {
            board: FlatBoard::new(position),
            attacker: Side::after(position.plies()),
            table: Table::default(),
        }
    }

    fn follow(&mut self, line: &[Cell], mover: Side, moves: u8, meter: &mut Meter<'_>) -> Found {
        match line.split_first() {
            Some((&cell, rest)) => {
                self.with_mark(mover, spot(cell), |search| search.follow(rest, !mover, moves, meter))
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
        // One line alone can always be blocked.
        if self.lacks(moves).map(|lacking| self.board.count(attacker, lacking)).sum::<i32>() < 2 {
            return Ok(false);
        }
        let key = self.board.key(attacker);
        if let Some(known) = self.table.get(key).answer(moves) {
            return Ok(known);
        }
        meter.spend(1)?;
        let wins = self.try_attacks(moves, meter)?;
        self.table.entry(key).record(moves, wins);
        Ok(wins)
    }

    fn try_attacks(&mut self, moves: u8, meter: &mut Meter<'_>) -> Found {
        let attacker = self.attacker;
        let blocks = self.board.cells_lacking(!attacker, 1);
        let tries = match blocks.first() {
            Some(_) if blocks.has_several() => return Ok(false),
            Some(block) => vec![block],
            None if self.attack(moves - 1, meter)? => return Ok(true),
            None => self.moves_that_matter(moves, moves - 1),
        };
        for spot in tries {
            if self.with_mark(attacker, spot, |search| search.defend(moves - 1, meter))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn defend(&mut self, moves: u8, meter: &mut Meter<'_>) -> Found {
        let defender = !self.attacker;
        if moves == 0 || self.board.count(defender, 1) > 0 {
            return Ok(false);
        }
        meter.spend(1)?;
        let blocks = self.board.cells_lacking(self.attacker, 1);
        let replies = match blocks.first() {
            Some(_) if blocks.has_several() => return Ok(true),
            Some(block) => vec![block],
            // If even a pass holds, so does every reply.
            None if !self.attack(moves, meter)? => return Ok(false),
            None => self.moves_that_matter(moves, moves),
        };
        for spot in replies {
            if !self.with_mark(defender, spot, |search| search.attack(moves, meter))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The cells of lines that each side could complete with so many marks, the most urgent first.
    fn moves_that_matter(&self, attacks: u8, defences: u8) -> Vec<Spot> {
        let (mut cells, mut weights): (CellSet, Weights) = (CellSet::default(), [0; 256]);
        for (side, moves, urgency) in [(self.attacker, attacks, 96), (!self.attacker, defences, 64)] {
            for lacking in self.lacks(moves) {
                cells |= self.board.cells_lacking(side, lacking);
                self.board.add_weight(&mut weights, side, lacking, urgency >> (2 * (lacking - 2).min(3)));
            }
        }
        heaviest(cells, &weights, usize::MAX)
    }

    /// What a line may lack to be completed in `moves`, given that none lacks just one mark.
    fn lacks(&self, moves: u8) -> impl Iterator<Item = u8> + use<> {
        2..=moves.min(self.board.in_a_row())
    }

    fn with_mark(&mut self, side: Side, spot: Spot, search: impl FnOnce(&mut Self) -> Found) -> Found {
        self.board.place(side, spot);
        let found = search(self);
        self.board.remove(side, spot);
        found
    }
}
