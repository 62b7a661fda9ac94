//! Levels 1 to 4 in Ultimate, and the heuristic that also orders the prover's moves.

use fastrand::Rng;
use tictactoe_game::{Cell, Position};

use super::board::{Move, UltimateBoard};
use crate::quick_level::QuickLevel;
use crate::util::random;

/// How many lines pass through each of nine places.
const LINES_THROUGH: [i32; 9] = [3, 2, 3, 2, 4, 2, 3, 2, 3];
const DECISIVE: i32 = 1000;

/// What the move gains in its own board, less what the opponent gains from the board that it sends them to.
pub(super) fn heuristic_score(before: &UltimateBoard, played: Move) -> i32 {
    let (mover, other) = (before.mover, before.mover ^ 1);
    let after = before.after(played);
    if after.has_won(mover) {
        return DECISIVE;
    }
    if after.can_win_now() {
        return -DECISIVE;
    }
    let bit = 1 << played.board;
    let stake = LINES_THROUGH[usize::from(played.board)];
    let gained = |was: u16, is: u16| i32::from(is & !was & bit != 0);
    let gain = 5 * stake * gained(before.won[mover], after.won[mover])
        + 2 * stake * gained(after.winnable[other], before.winnable[other])
        + stake * gained(before.winnable[mover], after.winnable[mover]);
    let gives_board = after.winnable[other] & after.playable != 0;
    let gives_choice = after.playable.count_ones() > 1;
    gain - 10 * i32::from(gives_board) - 10 * i32::from(gives_choice)
}

pub(super) fn quick_moves(position: &Position, level: QuickLevel, rng: &mut Rng) -> Vec<Cell> {
    match level {
        QuickLevel::One => level_one_moves(position, rng),
        QuickLevel::Easy => easy_moves(position),
        QuickLevel::Three if rng.bool() => easy_moves(position),
        QuickLevel::Three | QuickLevel::Normal => normal_moves(position),
    }
}

/// Any move. At times it overlooks those that would win a small board.
fn level_one_moves(position: &Position, rng: &mut Rng) -> Vec<Cell> {
    let (board, is_blind) = (UltimateBoard::new(position), rng.bool());
    let wins_board = |cell: Cell| board.after(cell.into()).won != board.won;
    random::best(position.legal_moves().map(|cell| (cell, i32::from(!(is_blind && wins_board(cell))))))
}

/// A move that wins the game if there is one, and otherwise any.
fn easy_moves(position: &Position) -> Vec<Cell> {
    let board = UltimateBoard::new(position);
    random::best(
        position.legal_moves().map(|cell| (cell, i32::from(board.after(cell.into()).has_won(board.mover)))),
    )
}

fn normal_moves(position: &Position) -> Vec<Cell> {
    let board = UltimateBoard::new(position);
    random::best(position.legal_moves().map(|cell| (cell, heuristic_score(&board, cell.into()))))
}
