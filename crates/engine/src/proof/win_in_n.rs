//! The question that a puzzle asks: can this side win within so many moves?

use tictactoe_game::Cell;

use crate::budget::{Meter, Stopped};

/// The search of one family, turned to one position that is still in play. Its side to move attacks.
///
/// Unlike the other searches of a big board, it tries every move that could matter, so "no" is as certain
/// as "yes". That is affordable only because the count is small.
pub(crate) trait WinInNProver {
    /// Whether the attacker wins with at most `moves` more marks, once both sides have played `line` in turn.
    ///
    /// The line must be legal, and leave the game in play.
    fn wins_after(&mut self, line: &[Cell], moves: u8, meter: &mut Meter<'_>) -> Result<bool, Stopped>;
}
