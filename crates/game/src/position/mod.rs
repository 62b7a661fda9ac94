//! One moment of a game, and the only function that makes a move.

mod ultimate;
mod vanishing;

use std::fmt;

use crate::board::Board;
use crate::variants::VariantState;
use crate::{Cell, Foul, Line, MoveError, Rules, Setup, SetupError, Side, Status};

/// The marks on a board and how the game stands.
///
/// The methods about Ultimate's small boards and Vanishing's marks may be called in any variant. In the
/// others they return nothing, so a front end needs no special case.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    board: Board,
    state: VariantState,
    status: Status,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            board: Board::new(rules.dimensions()),
            state: VariantState::new(rules.variant()),
            status: Status::Playing { to_move: Side::First },
        }
    }

    /// What `setup` shows, and why its variant cannot read that, if it cannot.
    pub(crate) fn arranged(setup: &Setup) -> (Self, Result<(), SetupError>) {
        let Self { rules, mut board, mut state, .. } = Self::new(setup.rules());
        let rule_set = state.rule_set_mut();
        setup.marks().for_each(|(cell, side)| rule_set.place(&mut board, cell, side));
        board.begin(setup.to_move());
        let verdict = rule_set.finish_setup(&board, setup.due_board());
        let line =
            setup.marks().find_map(|(cell, side)| Some((side, rule_set.line_made_by(&board, cell, side)?)));
        let status = rule_set.status(&board, line);
        (Self { rules, board, state, status }, verdict)
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How the game stands.
    pub const fn status(&self) -> &Status {
        &self.status
    }

    /// Whose turn it is, unless the game is over.
    pub const fn to_move(&self) -> Option<Side> {
        match self.status {
            Status::Playing { to_move } => Some(to_move),
            Status::Won { .. } | Status::Drawn => None,
        }
    }

    /// The side that is to move or, if the game is over, that would have been.
    pub const fn turn(&self) -> Side {
        self.board.turn()
    }

    /// The latest move.
    pub const fn last_move(&self) -> Option<Cell> {
        self.board.last_move()
    }

    /// How many single moves have been made. The marks of a [`Setup`] are not moves.
    pub const fn plies(&self) -> usize {
        self.board.plies()
    }

    /// How many marks are on the board.
    pub const fn mark_count(&self) -> usize {
        self.board.mark_count()
    }

    /// Whose mark is on `cell`.
    pub fn mark_at(&self, cell: Cell) -> Option<Side> {
        self.board.mark_at(cell)
    }

    /// Whether `cell` is in the line that ended the game, or in a small board that is.
    pub fn is_in_line(&self, cell: Cell) -> bool {
        matches!(&self.status, Status::Won { line, .. } if self.state.rule_set().is_in_line(line, cell))
    }

    /// Every cell that may be played, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.rules.cells().filter(|&cell| self.check(cell).is_ok())
    }

    /// The side that would make a move on `cell`.
    ///
    /// # Errors
    /// The reason that [`play`](Self::play) would refuse it.
    pub fn check(&self, cell: Cell) -> Result<Side, MoveError> {
        let side = self.to_move().ok_or(MoveError::GameOver)?;
        if !self.board.dimensions.contains(cell) {
            return Err(MoveError::OffBoard);
        }
        self.state.rule_set().check(&self.board, cell)?;
        Ok(side)
    }

    /// Why Renju forbids `cell` to the side that is to move, if it does.
    pub fn foul_at(&self, cell: Cell) -> Option<Foul> {
        if let Err(MoveError::Forbidden(foul)) = self.check(cell) { Some(foul) } else { None }
    }

    /// Makes a move for the side whose turn it is.
    ///
    /// # Errors
    /// If the move is not legal, in which case nothing changes.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let side = self.check(cell)?;
        self.status = self.state.rule_set_mut().play(&mut self.board, cell, side);
        Ok(())
    }

    /// Each cell on which the next mark of `side` would win the game, with the line that it would make.
    ///
    /// It need not be that side's turn. In Ultimate the cell may be in any open board, and in Vanishing it may
    /// hold the mark that the other side is about to lose.
    #[doc(hidden)]
    pub fn threats(&self, side: Side) -> impl Iterator<Item = (Cell, Line)> {
        let rule_set = self.state.rule_set();
        let can_win = self.to_move().is_some() && rule_set.winner(side) == side;
        let cells =
            self.rules.cells().filter(move |&cell| can_win && rule_set.could_play(&self.board, cell, side));
        cells.filter_map(move |cell| Some((cell, rule_set.line_made_by(&self.board, cell, side)?)))
    }
}

/// Draws the board, with `x` for the first side and `o` for the second.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.cells().try_for_each(|cell| {
            let mark = match self.mark_at(cell) {
                Some(Side::First) => 'x',
                Some(Side::Second) => 'o',
                None => '.',
            };
            let gap = if cell.column() + 1 == self.rules.width() { '\n' } else { ' ' };
            write!(f, "{mark}{gap}")
        })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}\n{self}", self.rules, self.status)?;
        match self.marks_by_age() {
            [] => Ok(()),
            marks => writeln!(f, "{marks:?}, oldest first, after {} plies", self.plies()),
        }
    }
}
