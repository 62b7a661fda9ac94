//! Ultimate: nine small boards, where each move picks the board that the opponent must play in.

use super::rule_set::{RuleSet, Spec, Spelling};
use crate::board::Board;
use crate::dimensions::Dimensions;
use crate::{Cell, Line, MoveError, RulesError, SetupError, Side, SmallBoard};

const CELLS_PER_BOARD: u8 = 9;

/// For each small board, who won it and how many marks it holds.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Ultimate {
    winners: [Option<Side>; 9],
    mark_counts: [u8; 9],
    /// The small board that the last move, or the setup, named.
    sent_to: Option<SmallBoard>,
}

impl Ultimate {
    pub(crate) const DIMENSIONS: Dimensions = Dimensions::square(9, 3);
    pub(super) const SPEC: Spec = Spec {
        spelling: Spelling::Name("ultimate"),
        check_dimensions: |dimensions| (dimensions == Self::DIMENSIONS).then_some(()).ok_or(RulesError::Size),
        misere_error: Some(RulesError::MisereUltimate),
        has_extra_rules: true,
    };

    pub(crate) fn small_board_of(cell: Cell) -> Option<SmallBoard> {
        Self::DIMENSIONS.contains(cell).then(|| SmallBoard::holding(cell))
    }

    pub(crate) const fn winner_of(&self, small: SmallBoard) -> Option<Side> {
        self.winners[small.index()]
    }

    pub(crate) const fn is_open(&self, small: SmallBoard) -> bool {
        self.winner_of(small).is_none() && self.mark_counts[small.index()] < CELLS_PER_BOARD
    }

    /// The small board that the next move must go in. Being sent to a closed one frees the move.
    pub(crate) fn due_board(&self) -> Option<SmallBoard> {
        self.sent_to.filter(|&small| self.is_open(small))
    }
}

impl RuleSet for Ultimate {
    fn check(&self, board: &Board, cell: Cell) -> Result<(), MoveError> {
        let small = SmallBoard::holding(cell);
        match self.due_board() {
            Some(due) if small != due => Err(MoveError::WrongBoard(due)),
            _ if board.mark_at(cell).is_some() => Err(MoveError::Taken),
            _ if !self.is_open(small) => Err(MoveError::ClosedBoard(small)),
            _ => Ok(()),
        }
    }

    fn could_play(&self, board: &Board, cell: Cell, _side: Side) -> bool {
        board.mark_at(cell).is_none() && self.is_open(SmallBoard::holding(cell))
    }

    /// The line runs through the centres of the small boards, which are three cells apart.
    fn line_made_by(&self, board: &Board, cell: Cell, side: Side) -> Option<Line> {
        let won = small_board_won_by(board, cell, side)?;
        let owns = |centre| self.winner_of(SmallBoard::holding(centre)) == Some(side);
        Line::through(won.centre(), 3, Self::DIMENSIONS, Self::DIMENSIONS.in_a_row.., &owns)
    }

    fn place(&mut self, board: &mut Board, cell: Cell, side: Side) {
        if let Some(won) = small_board_won_by(board, cell, side) {
            self.winners[won.index()] = Some(side);
        }
        self.mark_counts[SmallBoard::holding(cell).index()] += 1;
        self.sent_to = Some(SmallBoard::sent_to_by(cell));
        board.place(cell, side);
    }

    fn finish_setup(&mut self, board: &Board, due_board: Option<SmallBoard>) -> Result<(), SetupError> {
        self.sent_to = due_board;
        let has_line = |small: SmallBoard, side: Side| {
            let mut own = small.cells().filter(|&cell| board.mark_at(cell) == Some(side));
            own.any(|cell| small_board_won_by(board, cell, side).is_some())
        };
        let shared =
            SmallBoard::all().find(|&small| has_line(small, Side::First) && has_line(small, Side::Second));
        let closed = due_board.filter(|&small| !self.is_open(small));
        shared.map(SetupError::TwoWinners).or(closed.map(SetupError::ClosedBoard)).map_or(Ok(()), Err)
    }

    fn has_move_left(&self, _board: &Board) -> bool {
        SmallBoard::all().any(|small| self.is_open(small))
    }

    fn is_in_line(&self, line: &Line, cell: Cell) -> bool {
        Self::small_board_of(cell).is_some_and(|small| line.contains(small.centre()))
    }
}

/// The small board that `side` would win by playing `cell`.
fn small_board_won_by(board: &Board, cell: Cell, side: Side) -> Option<SmallBoard> {
    let small = SmallBoard::holding(cell);
    let owns = |other| SmallBoard::holding(other) == small && board.mark_at(other) == Some(side);
    board.line_through(cell, &owns).and(Some(small))
}
