//! A position that is given by its marks, and not by the moves that led to it.

use crate::{Cell, Position, Rules, Side, SmallBoard, Status};

/// Marks on a board, and who is to move. It may be anything until [`position`](Self::position) has checked it, and
/// need not be reachable by alternate moves.
///
/// ```
/// use tictactoe_game::{Game, Rules, Setup, Side};
///
/// let mut setup = Setup::new(Rules::CLASSIC);
/// setup.set_mark("a1".parse()?, Some(Side::First));
/// setup.set_mark("c3".parse()?, Some(Side::First));
/// setup.set_to_move(Side::Second);
///
/// let mut game = Game::from_setup(setup)?;
/// game.play("b2".parse()?)?;
/// assert_eq!(game.to_string(), "3x3k3/a1,c3//o:b2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    rules: Rules,
    /// In reading order, so that equal boards compare equal.
    marks: Vec<(Cell, Side)>,
    to_move: Side,
    due_board: Option<SmallBoard>,
}

/// Why a setup cannot be played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The game would be over already.
    #[error("the position has a complete line, so its game is over")]
    HasLine,
    /// The board is full, or Renju forbids all that is left.
    #[error("the position leaves no move to make")]
    NoMove,
    /// Both sides have a line in this small board.
    #[error("both sides have a line in the {0} board")]
    TwoWinners(SmallBoard),
    /// The next move is to go in this small board, which is won or full.
    #[error("the next move cannot go in the {0} board, which is closed")]
    ClosedBoard(SmallBoard),
    /// Vanishing needs the order of the marks, which a setup does not have.
    #[error("a position of Vanishing cannot be set up; give its moves")]
    Vanishing,
}

impl Setup {
    /// The empty board, with the first side to move.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, marks: Vec::new(), to_move: Side::First, due_board: None }
    }

    /// The marks and the turn of `position`.
    pub fn of(position: &Position) -> Self {
        let marks =
            position.rules().cells().filter_map(|cell| Some((cell, position.mark_at(cell)?))).collect();
        Self { rules: position.rules(), marks, to_move: position.turn(), due_board: position.due_board() }
    }

    /// The same under other rules, without any marks that are off their board.
    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> Self {
        let mut other = Self { to_move: self.to_move, ..Self::new(rules) };
        self.marks().for_each(|(cell, side)| other.set_mark(cell, Some(side)));
        other.set_due_board(self.due_board);
        other
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether it is the empty board with the first side to move, from which a game usually starts.
    pub fn is_usual(&self) -> bool {
        *self == Self::new(self.rules)
    }

    /// Each mark, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Side)> {
        self.marks.iter().copied()
    }

    /// Whose mark is on `cell`.
    pub fn mark_at(&self, cell: Cell) -> Option<Side> {
        self.marks().find(|&(other, _)| other == cell).map(|(_, side)| side)
    }

    /// The side that moves first.
    pub const fn to_move(&self) -> Side {
        self.to_move
    }

    /// In Ultimate, the small board that the first move must go in, if it may not go anywhere.
    pub const fn due_board(&self) -> Option<SmallBoard> {
        self.due_board
    }

    /// Puts a mark on `cell` or, with `None`, empties it. A cell that is off the board stays empty.
    pub fn set_mark(&mut self, cell: Cell, side: Option<Side>) {
        self.marks.retain(|&(other, _)| other != cell);
        if let Some(side) = side.filter(|_| self.rules.dimensions().contains(cell)) {
            self.marks.insert(self.marks.partition_point(|&(other, _)| other < cell), (cell, side));
        }
    }

    /// Chooses the side that moves first.
    pub const fn set_to_move(&mut self, side: Side) {
        self.to_move = side;
    }

    /// Chooses where the first move must go. Only Ultimate has small boards.
    pub fn set_due_board(&mut self, board: Option<SmallBoard>) {
        self.due_board = board.filter(|_| self.rules.is_ultimate());
    }

    /// The position, in which no move has been made yet.
    ///
    /// # Errors
    /// If it cannot be played from.
    pub fn position(&self) -> Result<Position, SetupError> {
        let (position, verdict) = Position::arranged(self);
        match position.status() {
            Status::Playing { .. } => verdict.map(|()| position),
            Status::Won { .. } => Err(SetupError::HasLine),
            Status::Drawn => Err(SetupError::NoMove),
        }
    }

    /// The same without the checks, for drawing a setup that is being edited or that shows a finished game.
    #[doc(hidden)]
    pub fn unchecked_position(&self) -> Position {
        Position::arranged(self).0
    }
}
