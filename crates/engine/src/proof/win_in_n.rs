//! The proof that a puzzle needs: can this side win within N moves?

use tictactoe_game::Cell;

use crate::budget::{Meter, Stopped};

/// One family's prover for one position that is still in play. The side to move there is the attacker.
///
/// Unlike the threat search, it tries every move that could matter, so "no" is as certain as "yes". That is
/// affordable only because N is small.
pub(crate) trait WinInNProver {
    /// Whether the attacker wins with at most `moves` more marks, once both sides have played `line` in turn.
    ///
    /// The line must be legal, and leave the game in play.
    fn wins_after(&mut self, line: &[Cell], moves: u8, meter: &mut Meter<'_>) -> Result<bool, Stopped>;
}
