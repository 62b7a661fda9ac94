//! Vanishing: a side's fourth mark removes its oldest. The board never fills, so a limit on moves ends the game.

use super::rule_set::{RuleSet, Spec, Spelling};
use crate::board::Board;
use crate::dimensions::Dimensions;
use crate::{Cell, Line, RulesError, SetupError, Side, SmallBoard};

const MARKS_EACH: usize = 3;
/// After this many moves in all, a game with no line is a tie.
const MOVE_LIMIT: usize = 60;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Vanishing {
    /// Both sides' marks.
    oldest_first: Vec<Cell>,
    /// The cell that the last move emptied.
    vanished: Option<Cell>,
}

impl Vanishing {
    pub(crate) const DIMENSIONS: Dimensions = Dimensions::square(3, 3);
    pub(super) const SPEC: Spec = Spec {
        spelling: Spelling::Suffix { word: "vanishing", also_read: &[] },
        check_dimensions: |dimensions| {
            (dimensions == Self::DIMENSIONS).then_some(()).ok_or(RulesError::VanishingSize)
        },
        misere_error: Some(RulesError::MisereVanishing),
        has_extra_rules: true,
    };

    pub(crate) const fn moves_left(board: &Board) -> usize {
        MOVE_LIMIT - board.plies()
    }

    pub(crate) fn marks_by_age(&self) -> &[Cell] {
        &self.oldest_first
    }

    pub(crate) const fn vanished(&self) -> Option<Cell> {
        self.vanished
    }

    pub(crate) fn next_to_vanish(&self, board: &Board, side: Side) -> Option<Cell> {
        let newest_first = self.oldest_first.iter().rev().copied();
        newest_first.filter(|&cell| board.mark_at(cell) == Some(side)).nth(MARKS_EACH - 1)
    }
}

impl RuleSet for Vanishing {
    /// If the other side moves first, that frees a cell, but may also use up the last move.
    fn could_play(&self, board: &Board, cell: Cell, side: Side) -> bool {
        let is_empty = board.mark_at(cell).is_none();
        if side == board.turn() {
            return is_empty;
        }
        Self::moves_left(board) > 1 && (is_empty || self.next_to_vanish(board, !side) == Some(cell))
    }

    /// The mark that the move removes does not count.
    fn line_made_by(&self, board: &Board, cell: Cell, side: Side) -> Option<Line> {
        let leaving = self.next_to_vanish(board, side);
        let owns = |other| board.mark_at(other) == Some(side) && leaving != Some(other);
        board.line_through(cell, &owns)
    }

    fn place(&mut self, board: &mut Board, cell: Cell, side: Side) {
        self.vanished = self.next_to_vanish(board, side);
        if let Some(oldest) = self.vanished {
            board.clear(oldest);
            self.oldest_first.retain(|&other| other != oldest);
        }
        self.oldest_first.push(cell);
        board.place(cell, side);
    }

    fn has_move_left(&self, board: &Board) -> bool {
        Self::moves_left(board) > 0
    }

    /// A setup does not say in which order its marks would go.
    fn finish_setup(&mut self, board: &Board, _due_board: Option<SmallBoard>) -> Result<(), SetupError> {
        (board.mark_count() == 0 && board.turn() == Side::First).then_some(()).ok_or(SetupError::Vanishing)
    }
}
