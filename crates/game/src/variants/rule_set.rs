//! What each variant provides: a [`RuleSet`] for play, and a constant [`Spec`] named `SPEC`.

use crate::board::Board;
use crate::dimensions::Dimensions;
use crate::{Cell, Line, MoveError, RulesError, SetupError, Side, SmallBoard, Status};

/// How a variant is played. The default methods are the rules of plain k-in-a-row.
pub(crate) trait RuleSet {
    /// Whether the side to move may play `cell`. The game is in play, and the cell is on the board.
    fn check(&self, board: &Board, cell: Cell) -> Result<(), MoveError> {
        if board.mark_at(cell).is_some() { Err(MoveError::Taken) } else { Ok(()) }
    }

    /// Whether the next move of `side` could be on `cell`, even if the other side moves first. It finds threats.
    fn could_play(&self, board: &Board, cell: Cell, _side: Side) -> bool {
        board.mark_at(cell).is_none()
    }

    /// The line that would end the game if the next move of `side` were on `cell`.
    fn line_made_by(&self, board: &Board, cell: Cell, side: Side) -> Option<Line> {
        let owns = |other| board.mark_at(other) == Some(side);
        board.line_through(cell, &owns)
    }

    /// Who wins when `maker` completes a line.
    fn winner(&self, maker: Side) -> Side {
        maker
    }

    /// Updates the board and the variant's own state for a legal move.
    fn place(&mut self, board: &mut Board, cell: Cell, side: Side) {
        board.place(cell, side);
    }

    /// Whether a game with no line goes on.
    fn has_move_left(&self, board: &Board) -> bool {
        board.mark_count() < board.dimensions.cell_count()
    }

    /// Whether `cell` is shown as part of the line that ended the game.
    fn is_in_line(&self, line: &Line, cell: Cell) -> bool {
        line.contains(cell)
    }

    /// Ends a setup whose marks have all been [placed](Self::place), and refuses one that these rules cannot read.
    fn finish_setup(&mut self, _board: &Board, _due_board: Option<SmallBoard>) -> Result<(), SetupError> {
        Ok(())
    }

    /// Makes a legal move. Variants override the steps above, and not this.
    fn play(&mut self, board: &mut Board, cell: Cell, side: Side) -> Status {
        let line = self.line_made_by(board, cell, side);
        self.place(board, cell, side);
        self.status(board, line.map(|line| (side, line)))
    }

    /// How the game stands, given any line on the board and the side that made it.
    fn status(&self, board: &Board, line: Option<(Side, Line)>) -> Status {
        match line {
            Some((maker, line)) => Status::Won { winner: self.winner(maker), line },
            None if self.has_move_left(board) => Status::Playing { to_move: board.turn() },
            None => Status::Drawn,
        }
    }
}

/// The facts about a variant that do not depend on a position.
pub(crate) struct Spec {
    pub(crate) spelling: Spelling,
    /// Refuses a board that the variant cannot be played on.
    pub(crate) check_dimensions: fn(Dimensions) -> Result<(), RulesError>,
    /// Why it cannot be played in misère. Variants do not combine, so only `Standard` and `Misere` have `None`.
    pub(crate) misere_error: Option<RulesError>,
    /// Whether a newcomer needs to be told more than what wins.
    pub(crate) has_extra_rules: bool,
}

/// How the notation writes a variant.
pub(crate) enum Spelling {
    /// The size alone, as in `3x3k3`.
    Size,
    /// The size and a word, as in `3x3k3-misere`. Input is compared in ASCII lower case.
    Suffix { word: &'static str, also_read: &'static [&'static str] },
    /// A name in place of the size, as in `ultimate`.
    Name(&'static str),
}
