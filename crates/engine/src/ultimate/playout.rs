//! Playing a position out to its end, as fast as possible.

use fastrand::Rng;
use tictactoe_game::{Position, Rules};

use super::board::{ALL, Bitboard, Move, Nine, completing};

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

fn members(set: Nine) -> &'static [u8; 10] {
    &MEMBERS[usize::from(set & ALL)]
}

/// Scales 16 random bits to below `count`.
fn below(count: u8, random: u16) -> u8 {
    ((u32::from(count) * u32::from(random)) >> 16) as u8
}

fn any_member(set: Nine, random: u16) -> u8 {
    members(set)[usize::from(below(members(set)[9], random))]
}

fn any_free_place(board: &Bitboard, index: usize, random: u16) -> u8 {
    members(board.free(index))[usize::from(below(board.room[index], random))]
}

/// A playable board, each as likely as it has free cells.
#[inline(always)]
fn any_board(board: &Bitboard, random: u16) -> u8 {
    // Returning `named`, not the playable bit, lets the processor start before the last move is settled.
    if board.playable == 1 << board.named {
        return board.named;
    }
    // Running totals over all nine, with no early exit: mispredicted branches cost more than sums.
    let mut total = 0;
    let ends = board.room.map(|room| {
        total += room;
        total
    });
    let chosen = below(total, random);
    ends.into_iter().map(|end| u8::from(end <= chosen)).sum()
}

/// The share of the point that `side` gets from a game in which both sides play at random, but with some sense.
pub(super) fn play_out(mut board: Bitboard, side: usize, rng: &mut Rng) -> f32 {
    while !board.is_over() {
        if board.can_win_now() {
            return f32::from(board.mover == side);
        }
        board.play(sensible_move(&board, rng.u32(..)));
    }
    0.5 * (1.0 + f32::from(board.has_won(side)) - f32::from(board.has_won(side ^ 1)))
}

/// Takes a small board where it can, and avoids handing over the game.
fn sensible_move(board: &Bitboard, random: u32) -> Move {
    let (mover, other) = (board.mover & 1, (board.mover & 1) ^ 1);
    let narrow = |choices: Nine, wanted: Nine| if choices & wanted == 0 { choices } else { choices & wanted };

    let chosen = match board.playable & board.ripe[mover] {
        0 => any_board(board, random as u16),
        ripe => any_member(ripe, random as u16),
    };
    let mut places = board.free(usize::from(chosen));
    let fatal = board.decisive(other);
    if fatal != 0 {
        places = narrow(places, !(fatal | board.closed));
    }
    places = narrow(places, completing(board.marks[mover][usize::from(chosen)]));
    Move { board: chosen, place: any_member(places, (random >> 16) as u16) }
}

/// Plays `count` uniformly random games from the empty board, and counts the first side's wins.
/// It exists for this crate's benchmark and is not a supported interface.
pub fn bench_random_playouts(count: u32, seed: u64) -> u32 {
    let start = Bitboard::new(&Position::new(Rules::ULTIMATE));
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
