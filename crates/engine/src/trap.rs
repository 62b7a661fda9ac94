//! The trap that advice sets on a solved board, when the best moves all tie.
//!
//! Hard's own traps are for a random opponent, and so are mostly plain threats, which any person blocks. These are for
//! one who plays the natural move, for whom Normal stands in.

use tictactoe_game::{Cell, Position};

use crate::budget::Meter;
use crate::families;
use crate::util::position::after;
use crate::util::random;

/// A reply has fallen into the trap if it loses within this many moves.
const TRAP_MOVES: u8 = 4;

/// Of some moves that tie, those that Normal is likeliest to answer with a losing move. It is empty if none will do.
pub(crate) fn traps_for_normal(position: &Position, equals: &[Cell]) -> Vec<Cell> {
    let Some(mut prover) = families::win_in_n_prover(position) else { return Vec::new() };
    let mut percent_fallen = |cell: Cell| {
        let next = after(position, &[cell])?;
        let replies = families::obvious_moves(&next);
        let falls = |&&reply: &&Cell| {
            let goes_on = after(&next, &[reply]).is_some_and(|then| then.to_move().is_some());
            goes_on
                && matches!(prover.wins_after(&[cell, reply], TRAP_MOVES, &mut Meter::unlimited()), Ok(true))
        };
        (100 * replies.iter().filter(falls).count()).checked_div(replies.len()).filter(|&percent| percent > 0)
    };
    random::best(equals.iter().filter_map(|&cell| Some((cell, percent_fallen(cell)?))))
}
