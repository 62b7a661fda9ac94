//! A flat board as the search that estimates sees it: by the shape that a mark would make on each line.

mod board;
mod fours;
mod geometry;
mod judge;
#[cfg(feature = "unstable-training")]
pub(crate) mod lessons;
mod patterns;
mod shape;
mod situation;
#[cfg(test)]
mod tests;
mod threat;

use tictactoe_game::{Position, Rules};

use self::board::Board;
use self::judge::Judge;
use crate::budget::{Meter, Stopped};
use crate::cell_set::{CellSet, Spot};
use crate::flat::Line;
use crate::lookahead::{Arena, Situation};
use crate::scores::Lead;

pub(super) struct FlatArena {
    board: Board,
    judge: Judge,
}

impl FlatArena {
    pub(super) fn new(rules: Rules, line: Line, weights: Option<&[u8]>) -> Self {
        Self { board: Board::new(rules, line), judge: Judge::new(line, weights) }
    }
}

impl Arena for FlatArena {
    const SWING: Lead = 65;
    const DOUBT_PER_RANK: i32 = 4;
    const PRESSED_COST: i32 = 4;

    fn set(&mut self, position: &Position) {
        self.board.set(position);
        self.judge.forget();
    }

    fn play(&mut self, spot: Spot) {
        self.board.play(spot);
    }

    fn undo(&mut self) {
        self.board.undo();
    }

    fn plies(&self) -> usize {
        self.board.plies()
    }

    fn key(&self) -> u64 {
        self.board.state.key
    }

    fn situation(&self) -> Situation {
        self.board.situation()
    }

    fn candidates(&self) -> CellSet {
        self.board.candidates()
    }

    fn is_pressed(&self) -> bool {
        self.board.is_pressed()
    }

    fn winning_run(&mut self, meter: &mut Meter<'_>) -> Result<Option<(Spot, u8)>, Stopped> {
        fours::winning_run(&mut self.board, meter)
    }

    fn lead(&mut self) -> Lead {
        self.judge.of(&mut self.board).lead()
    }

    fn urges(&mut self, moves: CellSet, mut each: impl FnMut(Spot, Lead)) {
        let opinion = self.judge.of(&mut self.board);
        moves.iter().for_each(|spot| each(spot, opinion.urge(spot)));
    }
}
