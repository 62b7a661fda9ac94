//! What there is to draw and to say about one cell.

use tictactoe_engine::Value;
use tictactoe_game::{Cell, Foul, Mark, SmallBoard};

use crate::Destination;

/// One cell. Whether it may be played is left out, since a change of turn would then redraw every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellView {
    /// Where it is.
    pub cell: Cell,
    /// What is drawn on it.
    pub mark: Option<Mark>,
    /// The number of the move that made that mark, if numbers are shown.
    pub number: Option<usize>,
    /// Why Renju forbids it to the side that is to move.
    pub foul: Option<Foul>,
    /// That mark goes with its side's next move.
    pub vanishes_next: bool,
    /// Where that mark comes among its side's in the order of vanishing, from 1, if that is to be shown.
    pub place_in_queue: Option<usize>,
    /// The step of the principal variation that removes that mark.
    pub stays_until: Option<usize>,
    /// The mark that the latest move took from it.
    pub vanished: Option<Mark>,
    /// What the coach says about playing it.
    pub note: Option<CoachNote>,
    /// The marks that it gets in the principal variation. Only in Vanishing can there be several.
    pub steps: Vec<PvMark>,
    /// In a review, the mark that was played here when another move was better.
    pub played: Option<Mark>,
    /// It holds the latest move.
    pub is_last: bool,
    /// Whether the line that ended the game won or lost, if the cell is in it.
    pub line: Option<LineKind>,
    /// A hint or a review points at it.
    pub is_advised: bool,
    /// In Ultimate, how its small board stands or where it leads.
    pub small_board: Option<SmallBoardStatus>,
}

/// A mark that a cell gets in the principal variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PvMark {
    /// Its place in the variation, from 1.
    pub number: usize,
    /// Whose it is.
    pub mark: Mark,
    /// The later step that takes it away.
    pub stays_until: Option<usize>,
}

/// What the coach says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachNote {
    /// It is proved.
    Proved(Value),
    /// It is proved, but so many others are alike that it is not drawn. A screen reader still says it.
    Unmarked(Value),
    /// It is one of the best, with about this percentage of the points.
    Estimate(u8),
    /// Most moves lose, and this one has not been shown to.
    Unrefuted,
}

/// Whether a complete line wins or loses for whoever made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// It wins.
    Winning,
    /// It loses, as in misère.
    Losing,
}

/// For a cell of Ultimate, how its small board ended or where playing it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SmallBoardStatus {
    /// Its small board was won by this mark.
    Won(SmallBoard, Mark),
    /// Its small board is full, with no winner.
    Tied(SmallBoard),
    /// Playing it sends the opponent here.
    Sends(Destination),
    /// Playing it leaves no move to make.
    EndsTheGame,
}

impl CellView {
    /// Whether its small board is decided.
    pub const fn is_closed(&self) -> bool {
        matches!(self.small_board, Some(SmallBoardStatus::Won(..) | SmallBoardStatus::Tied(_)))
    }
}
