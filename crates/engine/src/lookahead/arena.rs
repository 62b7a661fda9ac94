//! What the search needs of a game.

use tictactoe_game::Position;

use crate::budget::{Meter, Stopped};
use crate::cell_set::{CellSet, Spot};
use crate::scores::Lead;

/// What is plain about a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Situation {
    /// It wins in so many single moves, beginning on this cell.
    Wins(u8, Spot),
    /// It loses in so many single moves, and this cell is as good as any.
    Loses(u8, Spot),
    Drawn,
    /// Any other move loses at once.
    Forced(Spot),
    Open,
}

/// A board that the search plays on, with a network's opinion of it.
///
/// The search never plays a move that makes a line: it stops where the [`Situation`] says that one is due.
pub(crate) trait Arena: Send + Sync {
    /// About the most that one quiet move changes the lead by.
    const SWING: Lead;
    /// How many sixteenths of a move less deeply to look at a move, for each doubling of its place in the order.
    const DOUBT_PER_RANK: i32;
    /// How many sixteenths of a move an answer to a threat takes from the depth, as there are few to try.
    const PRESSED_COST: i32;

    fn set(&mut self, position: &Position);
    fn play(&mut self, spot: Spot);
    fn undo(&mut self);
    /// The moves made since it was set.
    fn plies(&self) -> usize;
    /// A hash of the position.
    fn key(&self) -> u64;
    fn situation(&self) -> Situation;

    /// The moves worth a search in an open position. With none, the mover loses in four.
    fn candidates(&self) -> CellSet;
    /// Whether the mover must answer a threat, which makes the position unfit to judge at a glance.
    fn is_pressed(&self) -> bool;
    /// A win by forcing moves alone from an open position, as its first move and its length.
    fn winning_run(&mut self, meter: &mut Meter<'_>) -> Result<Option<(Spot, u8)>, Stopped>;

    /// The network's lead for the mover.
    fn lead(&mut self) -> Lead;
    /// The network's urge for each of these moves.
    fn urges(&mut self, moves: CellSet, each: impl FnMut(Spot, Lead));
}
