//! One moment of a game, and the only function that makes a move.

use std::fmt;

use crate::vanishing::Ages;
use crate::{Cell, Line, Rules, Side, SmallBoard};

/// The marks on a board and how the game stands.
///
/// The questions about small boards have an answer on every board: outside Ultimate there are none.
/// So do those about marks that vanish.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    marks: Vec<Option<Side>>,
    small_board_winners: [Option<Side>; 9],
    pub(crate) ages: Ages,
    last_move: Option<Cell>,
    plies: usize,
    status: Status,
}

/// Whether a game goes on, and if not how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game goes on.
    Playing {
        /// Whose turn it is.
        to_move: Side,
    },
    /// A line was completed.
    Won {
        /// Who made the line or, in misère, who did not.
        winner: Side,
        /// The line.
        line: Line,
    },
    /// No move is left.
    Drawn,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The cell is beyond the edge.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("that cell is taken")]
    Taken,
    /// The last move named another small board, given here.
    #[error("this move must go in the {0} board")]
    WrongBoard(SmallBoard),
    /// This small board is already decided.
    #[error("the {0} board is closed; play in any open board")]
    ClosedBoard(SmallBoard),
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            marks: vec![None; rules.cell_count()],
            small_board_winners: [None; 9],
            ages: Ages::default(),
            last_move: None,
            plies: 0,
            status: Status::Playing { to_move: Side::First },
        }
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

    /// The latest move.
    pub const fn last_move(&self) -> Option<Cell> {
        self.last_move
    }

    /// How many single moves have been made. That is more than the marks, where those vanish.
    pub const fn plies(&self) -> usize {
        self.plies
    }

    /// Whose mark is on `cell`.
    pub fn mark_at(&self, cell: Cell) -> Option<Side> {
        self.rules.contains(cell).then(|| self.marks[self.index(cell)]).flatten()
    }

    /// Whether `cell` is in the line that ended the game, or in a small board that is.
    pub fn is_in_line(&self, cell: Cell) -> bool {
        let stand_in = self.small_board_of(cell).map_or(cell, SmallBoard::centre);
        matches!(&self.status, Status::Won { line, .. } if line.contains(stand_in))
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
        if !self.rules.contains(cell) {
            return Err(MoveError::OffBoard);
        }
        match (self.small_board_of(cell), self.due_board()) {
            (Some(board), Some(due)) if board != due => Err(MoveError::WrongBoard(due)),
            _ if self.mark_at(cell).is_some() => Err(MoveError::Taken),
            (Some(board), _) if !self.is_open(board) => Err(MoveError::ClosedBoard(board)),
            _ => Ok(side),
        }
    }

    /// Makes a move for the side whose turn it is.
    ///
    /// # Errors
    /// If the move is not legal, in which case nothing changes.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let side = self.check(cell)?;
        let line = self.line_made_by(cell, side);
        let vanished = self.next_to_vanish(side);
        self.put(cell, Some(side));
        if let Some(oldest) = vanished {
            self.put(oldest, None);
        }
        if self.rules.is_vanishing() {
            self.ages.add(cell, vanished);
        }
        self.last_move = Some(cell);
        self.plies += 1;

        if let Some(board) = self.small_board_won_by(cell, side) {
            self.small_board_winners[board.index()] = Some(side);
        }
        self.status = match line {
            Some(line) if self.rules.is_misere() => Status::Won { winner: !side, line },
            Some(line) => Status::Won { winner: side, line },
            None if self.has_move_left() => Status::Playing { to_move: !side },
            None => Status::Drawn,
        };
        Ok(())
    }

    /// Each cell on which the next mark of `side` would win the game, with the line that it would make.
    ///
    /// It need not be that side's turn. In Ultimate the cell may be in any open board, and in Vanishing it may
    /// hold the mark that the other side is about to lose.
    #[doc(hidden)]
    pub fn threats(&self, side: Side) -> impl Iterator<Item = (Cell, Line)> {
        let must_wait = self.to_move() == Some(!side);
        let freed = self.next_to_vanish(!side).filter(|_| must_wait);
        let is_free = move |cell: Cell| {
            (self.mark_at(cell).is_none() || freed == Some(cell))
                && self.small_board_of(cell).is_none_or(|board| self.is_open(board))
        };
        let moves_again = self.to_move().is_some() && !(must_wait && self.moves_left() == Some(1));
        let can_win = moves_again && !self.rules.is_misere();
        let cells = self.rules.cells().filter(move |&cell| can_win && is_free(cell));
        cells.filter_map(move |cell| Some((cell, self.line_made_by(cell, side)?)))
    }

    /// The small boards, in reading order.
    pub fn small_boards(&self) -> impl Iterator<Item = SmallBoard> {
        SmallBoard::all().filter(|_| self.rules.is_ultimate())
    }

    /// The small board that holds `cell`.
    pub fn small_board_of(&self, cell: Cell) -> Option<SmallBoard> {
        (self.rules.is_ultimate() && self.rules.contains(cell)).then(|| SmallBoard::holding(cell))
    }

    /// Who won a small board.
    pub const fn winner_of(&self, board: SmallBoard) -> Option<Side> {
        self.small_board_winners[board.index()]
    }

    /// Whether a small board is neither won nor full.
    pub fn is_open(&self, board: SmallBoard) -> bool {
        self.rules.is_ultimate()
            && self.winner_of(board).is_none()
            && board.cells().any(|cell| self.mark_at(cell).is_none())
    }

    /// The small board that the next move must go in, or `None` if it may go anywhere.
    pub fn due_board(&self) -> Option<SmallBoard> {
        let last_move = self.last_move.filter(|_| self.to_move().is_some())?;
        Some(SmallBoard::named_by(last_move)).filter(|&board| self.is_open(board))
    }

    /// The line that would end the game if the next move of `side` were on `cell`.
    fn line_made_by(&self, cell: Cell, side: Side) -> Option<Line> {
        if !self.rules.is_ultimate() {
            let leaving = self.next_to_vanish(side);
            let owns_cell = |other| self.mark_at(other) == Some(side) && leaving != Some(other);
            return Line::through(cell, 1, self.rules, &owns_cell);
        }
        let owns_board = |centre| self.winner_of(SmallBoard::holding(centre)) == Some(side);
        Line::through(self.small_board_won_by(cell, side)?.centre(), 3, self.rules, &owns_board)
    }

    fn small_board_won_by(&self, cell: Cell, side: Side) -> Option<SmallBoard> {
        let board = self.small_board_of(cell)?;
        let owns_cell = |other| SmallBoard::holding(other) == board && self.mark_at(other) == Some(side);
        Line::through(cell, 1, self.rules, &owns_cell).and(Some(board))
    }

    fn has_move_left(&self) -> bool {
        if self.rules.is_ultimate() {
            self.small_boards().any(|board| self.is_open(board))
        } else {
            self.plies < self.rules.move_limit().unwrap_or(self.marks.len())
        }
    }

    fn put(&mut self, cell: Cell, mark: Option<Side>) {
        let index = self.index(cell);
        self.marks[index] = mark;
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.rules.width()) + usize::from(cell.column())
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
            marks => writeln!(f, "{marks:?}, oldest first, after {} plies", self.plies),
        }
    }
}
