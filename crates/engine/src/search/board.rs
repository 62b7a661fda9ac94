//! What the search needs of a game.

use tictactoe_game::Position;

use crate::budget::{Meter, Stopped};
use crate::score::Score;
use crate::util::square::{Square, SquareSet};

/// What is plain about a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StaticResult {
    /// It wins in so many single moves, beginning on this cell.
    Wins(u8, Square),
    /// It loses in so many single moves, and this cell is as good as any.
    Loses(u8, Square),
    Drawn,
    /// Any other move loses at once.
    Forced(Square),
    Open,
}

/// A board that the search plays on, with a network's opinion of it.
///
/// The search never plays a move that makes a line: it stops where the [`StaticResult`] says that one is due.
pub(crate) trait SearchBoard: Send + Sync {
    /// About the most that one quiet move changes the lead by.
    const FUTILITY_MARGIN: Score;
    /// How many sixteenths of a move less deeply to look at a move, for each doubling of its place in the order.
    const LMR_PER_RANK: i32;
    /// How many sixteenths of a move an answer to a threat takes from the depth, as there are few to try.
    const THREAT_REPLY_DEPTH: i32;

    fn set(&mut self, position: &Position);
    fn play(&mut self, square: Square);
    fn undo(&mut self);
    /// The moves made since it was set.
    fn plies(&self) -> usize;
    /// A hash of the position.
    fn key(&self) -> u64;
    fn static_result(&self) -> StaticResult;

    /// The moves worth a search in an open position. With none, the mover loses in four.
    fn candidates(&self) -> SquareSet;
    /// Whether the mover must answer a threat, which makes the position unfit to judge at a glance.
    fn faces_threat(&self) -> bool;
    /// A win by forcing moves alone from an open position, as its first move and its length.
    fn find_vcf(&mut self, meter: &mut Meter<'_>) -> Result<Option<(Square, u8)>, Stopped>;

    /// The network's lead for the mover.
    fn evaluate(&mut self) -> Score;
    /// The network's urge for each of these moves.
    fn policy(&mut self, moves: SquareSet, each: impl FnMut(Square, Score));
}
