//! Judging an Ultimate move without looking past it: the quick levels, and the prover's first guess.

use fastrand::Rng;
use tictactoe_game::{Cell, Position};

use super::board::{Bitboard, Move, completing};
use crate::kind::Lasting;
use crate::quick::Quick;
use crate::{Reason, random};

/// How many lines pass through each of nine places.
const LINES_THROUGH: [i32; 9] = [3, 2, 3, 2, 4, 2, 3, 2, 3];
const DECISIVE: i32 = 1000;

/// What the move gains in its own board, less what the board that it names hands the opponent.
pub(super) fn merit(before: &Bitboard, played: Move) -> i32 {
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
        + 2 * stake * gained(after.ripe[other], before.ripe[other])
        + stake * gained(before.ripe[mover], after.ripe[mover]);
    let gives_board = after.ripe[other] & after.playable != 0;
    let gives_choice = after.playable.count_ones() > 1;
    gain - 10 * i32::from(gives_board) - 10 * i32::from(gives_choice)
}

pub(crate) fn quick_moves(position: &Lasting, quick: Quick, rng: &mut Rng) -> Vec<Cell> {
    match quick {
        Quick::Absent => absent_moves(position, rng),
        Quick::Easy => easy_moves(position),
        Quick::Wavering if rng.bool() => easy_moves(position),
        Quick::Wavering | Quick::Normal => normal_moves(position),
    }
}

/// Any move. At times it overlooks those that would win a small board.
fn absent_moves(position: &Position, rng: &mut Rng) -> Vec<Cell> {
    let (board, is_blind) = (Bitboard::new(position), rng.bool());
    let wins_board = |cell: Cell| board.after(cell.into()).won != board.won;
    random::best(position.legal_moves().map(|cell| (cell, i32::from(!(is_blind && wins_board(cell))))))
}

/// A move that wins the game if there is one, and otherwise any.
fn easy_moves(position: &Position) -> Vec<Cell> {
    let board = Bitboard::new(position);
    random::best(
        position.legal_moves().map(|cell| (cell, i32::from(board.after(cell.into()).has_won(board.mover)))),
    )
}

fn normal_moves(position: &Position) -> Vec<Cell> {
    let board = Bitboard::new(position);
    random::best(position.legal_moves().map(|cell| (cell, merit(&board, cell.into()))))
}

/// What a legal move does in its small board, if that is simple to say.
pub(super) fn tactic(position: &Lasting, cell: Cell) -> Option<Reason> {
    let (board, played) = (Bitboard::new(position), Move::from(cell));
    let small_board = position.small_board_of(cell)?;
    let completes =
        |side: usize| completing(board.marks[side][usize::from(played.board)]) >> played.place & 1 == 1;
    if completes(board.mover) {
        Some(Reason::WinsSmallBoard(small_board))
    } else {
        completes(board.mover ^ 1).then_some(Reason::BlocksSmallBoard(small_board))
    }
}
