//! Random playouts, which measure the speed of the bitboards.

use fastrand::Rng;
use tictactoe_game::{Position, Rules};

use super::board::{ALL, Mask9, Move, UltimateBoard};

/// For each set of nine, its members in order, and in the last byte how many there are.
static MEMBERS: [[u8; 10]; 512] = {
    let mut table = [[0; 10]; 512];
    let mut index = 0;
    while index < 512 * 9 {
        let (set, place) = (index / 9, index % 9);
        if set >> place & 1 == 1 {
            table[set][table[set][9] as usize] = place as u8;
            table[set][9] += 1;
        }
        index += 1;
    }
    table
};

fn members(set: Mask9) -> &'static [u8; 10] {
    &MEMBERS[usize::from(set & ALL)]
}

/// Scales 16 random bits to below `count`.
fn below(count: u8, random: u16) -> u8 {
    ((u32::from(count) * u32::from(random)) >> 16) as u8
}

fn any_free_place(board: &UltimateBoard, index: usize, random: u16) -> u8 {
    members(board.free(index))[usize::from(below(board.free_counts[index], random))]
}

/// A playable board, chosen with a probability in proportion to its free cells.
#[inline(always)]
fn any_board(board: &UltimateBoard, random: u16) -> u8 {
    // Returning `target`, not the playable bit, lets the processor start before the last move is settled.
    if board.playable == 1 << board.target {
        return board.target;
    }
    // Running totals over all nine, with no early exit: mispredicted branches cost more than sums.
    let mut total = 0;
    let ends = board.free_counts.map(|free| {
        total += free;
        total
    });
    let chosen = below(total, random);
    ends.into_iter().map(|end| u8::from(end <= chosen)).sum()
}

/// Plays `count` uniformly random games from the empty board, and counts the first side's wins.
/// It exists for this crate's benchmark and is not a supported interface.
pub fn bench_random_playouts(count: u32, seed: u64) -> u32 {
    let start = UltimateBoard::new(&Position::new(Rules::ULTIMATE));
    let mut rng = Rng::with_seed(seed);
    let mut first_side_wins = || {
        let mut board = start;
        while !board.is_over() {
            let random = rng.u32(..);
            let chosen = any_board(&board, random as u16);
            board.play(Move {
                board: chosen,
                place: any_free_place(&board, chosen.into(), (random >> 16) as u16),
            });
        }
        u32::from(board.has_won(0))
    };
    (0..count).map(|_| first_side_wins()).sum()
}
