//! Renju: the first side needs exactly five and has forbidden moves. The second wins with five or more.

mod foul;

pub use self::foul::{Foul, RenjuBoard};
use super::exact::Exact;
use super::k_in_a_row::Standard;
use super::rule_set::{RuleSet, Spec, Spelling};
use crate::board::Board;
use crate::{Cell, Line, MoveError, Side};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Renju {
    /// `None` until the first move, which nothing forbids. The box keeps every other variant's positions small.
    marks: Option<Box<RenjuBoard>>,
}

impl Renju {
    pub(super) const SPEC: Spec =
        Spec { spelling: Spelling::Suffix { word: "renju", also_read: &[] }, ..Exact::SPEC };
}

impl RuleSet for Renju {
    fn check(&self, board: &Board, cell: Cell) -> Result<(), MoveError> {
        Standard.check(board, cell)?;
        let restricted = self.marks.as_ref().filter(|_| board.turn() == Side::First);
        restricted.and_then(|marks| marks.foul(cell)).map_or(Ok(()), |foul| Err(MoveError::Forbidden(foul)))
    }

    fn line_made_by(&self, board: &Board, cell: Cell, side: Side) -> Option<Line> {
        match side {
            Side::First => Exact.line_made_by(board, cell, side),
            Side::Second => Standard.line_made_by(board, cell, side),
        }
    }

    fn place(&mut self, board: &mut Board, cell: Cell, side: Side) {
        self.marks.get_or_insert_with(|| Box::new(RenjuBoard::of_size(board.dimensions))).toggle(side, cell);
        board.place(cell, side);
    }

    fn has_move_left(&self, board: &Board) -> bool {
        board.dimensions.cells().any(|cell| self.check(board, cell).is_ok())
    }
}
