//! Choosing among unproved moves: a narrow, deepening alpha-beta over line counts. It proves nothing.

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Side};

use super::board::{FlatBoard, Weights, heaviest};
use super::cell_set::{CellSet, Spot, spot};
use crate::budget::{Meter, Stopped};

const WIN: i32 = 1_000_000;
const DEEPEST: u8 = 20;
const FIRST_MOVES: usize = 16;
const LATER_MOVES: usize = 8;

/// What an unblocked line is worth, by the marks that it lacks.
const fn worth(lacking: u8) -> i32 {
    match lacking {
        1 => 400,
        2 => 100,
        3 => 24,
        4 => 5,
        _ => 1,
    }
}

pub(crate) fn most_promising(
    position: &Position,
    equals: &[Cell],
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Option<Cell> {
    let mover = position.to_move()?;
    let sign = if position.rules().is_misere() { -1 } else { 1 };
    let mut search = Lookahead { board: FlatBoard::new(position), sign, meter };

    let mut weights = search.weights(mover);
    // Empty lines draw play to the middle. They are too many to weigh at every node.
    search.board.add_weight(&mut weights, mover, position.rules().in_a_row(), sign);
    // Noise below the weight of one line, so that the seed orders only equal moves.
    let weights = weights.map(|weight| weight * 16 + rng.i32(0..16));
    let mut moves = heaviest(equals.iter().map(|&cell| spot(cell)).collect(), &weights, FIRST_MOVES);
    // On an empty board there is nothing to look ahead to, and no reason to keep a player waiting.
    let deepest = if position.plies() == 0 { 0 } else { DEEPEST };
    let _ = (1..=deepest).try_for_each(|depth| search.move_best_to_front(mover, &mut moves, depth));
    equals.iter().copied().find(|&cell| moves.first() == Some(&spot(cell)))
}

struct Lookahead<'a, 'clock> {
    board: FlatBoard,
    /// 1 where lines win and -1 where they lose.
    sign: i32,
    meter: &'a mut Meter<'clock>,
}

impl Lookahead<'_, '_> {
    /// The last best move is searched first, so a pass that is cut short still leaves a sound order.
    fn move_best_to_front(&mut self, mover: Side, moves: &mut [Spot], depth: u8) -> Result<(), Stopped> {
        let mut best = -2 * WIN;
        for index in 0..moves.len() {
            let score = self.score_move(mover, moves[index], depth, best, 2 * WIN)?;
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn score_move(
        &mut self,
        mover: Side,
        spot: Spot,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.meter.spend(1)?;
        self.board.place(mover, spot);
        let score = match self.board.count(mover, 0) {
            0 => self.score_position(!mover, depth - 1, -beta, -alpha).map(|score| -score),
            _ => Ok(self.sign * (WIN + i32::from(depth))),
        };
        self.board.remove(mover, spot);
        score
    }

    fn score_position(&mut self, mover: Side, depth: u8, mut alpha: i32, beta: i32) -> Result<i32, Stopped> {
        if self.sign > 0 {
            if self.board.count(mover, 1) > 0 {
                return Ok(WIN + i32::from(depth));
            }
            // A forced block costs no depth, so no line of play ends in the middle of a threat.
            if let Some(block) = self.board.cells_lacking(!mover, 1).first() {
                return self.score_move(mover, block, depth + 1, alpha, beta);
            }
        }
        if self.board.empty() == CellSet::default() {
            return Ok(0);
        }
        if depth == 0 {
            return Ok(self.estimate(mover));
        }
        self.meter.spend(8)?;
        for spot in heaviest(self.board.empty(), &self.weights(mover), LATER_MOVES) {
            alpha = alpha.max(self.score_move(mover, spot, depth, alpha, beta)?);
            if alpha >= beta {
                break;
            }
        }
        Ok(alpha)
    }

    /// The mover's lines count half as much again, because it can build on them first.
    fn estimate(&self, mover: Side) -> i32 {
        let total =
            |side| (1..self.board.in_a_row()).map(|n| worth(n) * self.board.count(side, n)).sum::<i32>();
        self.sign * (3 * total(mover) - 2 * total(!mover))
    }

    fn weights(&self, mover: Side) -> Weights {
        let mut weights = [0; 256];
        for lacking in 1..self.board.in_a_row() {
            // In misère, completing a line must sort below everything else.
            let own = if lacking == 1 { 10 } else { 4 };
            self.board.add_weight(&mut weights, mover, lacking, self.sign * own * worth(lacking));
            self.board.add_weight(&mut weights, !mover, lacking, self.sign * 3 * worth(lacking));
        }
        weights
    }
}
