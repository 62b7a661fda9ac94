//! The lines that show what a move does.

use tictactoe_engine::{Reason, Tactic};
use tictactoe_game::{Cell, Mark};

/// The lines of one idea, which all belong to one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdeaLines {
    /// That side's mark.
    pub mark: Mark,
    /// The two ends of each.
    pub strokes: Vec<(Cell, Cell)>,
    /// The move has put an end to them.
    pub is_stopped: bool,
    /// The cell of the further move that would make them.
    pub target: Option<Cell>,
}

impl IdeaLines {
    /// For a move that `mover` makes.
    pub fn of(tactic: &Tactic, mover: Mark) -> Self {
        Self {
            mark: if tactic.is_about_opponent() { !mover } else { mover },
            strokes: tactic.lines.clone(),
            is_stopped: tactic.reason.is_defence() && tactic.reason != Reason::BlocksOneOfTwo,
            target: tactic.target,
        }
    }
}
