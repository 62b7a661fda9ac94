//! A position as things to draw.

use tictactoe_game::{Cell, Mark, Position, Rules, Side, SmallBoard, Status};

use crate::destination::playable_boards;
use crate::{CellView, CoachNote, Destination, IdeaLines, LineKind, PvMark, PvMove, SmallBoardStatus};

/// Everything that the board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// The position on show.
    pub position: Position,
    /// The mark of the side that moved first.
    pub first: Mark,
    /// Whether someone at this screen may move now.
    pub accepts_moves: bool,
    /// What is drawn besides the marks.
    pub guidance: Guidance,
    /// The board plays its flip animation whenever this changes.
    pub flips: u32,
    /// Row 1 is at the bottom.
    pub is_turned_over: bool,
    /// The moves so far, if each mark is to show its number.
    pub numbered_moves: Vec<Cell>,
    /// While the position is edited, the mark that an empty cell would get. Every cell can then be picked.
    pub brush: Option<Mark>,
}

/// Help for the player, drawn on the cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guidance {
    /// What the coach says.
    pub notes: Vec<(Cell, CoachNote)>,
    /// The principal variation that "Why?" shows.
    pub pv: Vec<PvMove>,
    /// It is drawn all at once, and not move by move.
    pub is_pv_instant: bool,
    /// In a review, the move that was played when another was better.
    pub played: Option<Cell>,
    /// The cell that a hint or a review points at.
    pub advised: Option<Cell>,
    /// The lines that a named idea means.
    pub idea: Option<IdeaLines>,
    /// The cell that another tap would play.
    pub previewed: Option<Cell>,
    /// The top left and bottom right cells of the area that a hint points at.
    pub advised_area: Option<(Cell, Cell)>,
    /// Marks that vanish are numbered, for a player who did not see them played.
    pub numbers_marks: bool,
}

impl BoardView {
    /// `position` with nothing drawn on it, and nobody to move in it. `first` is the first side's mark.
    pub fn new(position: Position, first: Mark) -> Self {
        Self {
            position,
            first,
            accepts_moves: false,
            guidance: Guidance::default(),
            flips: 0,
            is_turned_over: false,
            numbered_moves: Vec::new(),
            brush: None,
        }
    }

    /// The board's size and kind.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> Vec<CellView> {
        self.rules().cells().map(|cell| self.cell(cell)).collect()
    }

    /// One cell.
    pub fn cell(&self, cell: Cell) -> CellView {
        let Guidance { notes, pv, played, .. } = &self.guidance;
        let numbered = || (1..).zip(pv);
        // Marks leave a cell in the order in which they came.
        let mut departures =
            numbered().filter(|(_, step)| step.vanished == Some(cell)).map(|(number, _)| number);
        let mark = self.position.mark_at(cell).map(|side| self.mark_of(side));
        let last_mover = self.mark_of(!self.position.turn());
        CellView {
            cell,
            mark,
            number: mark
                .and_then(|_| Some(self.numbered_moves.iter().rposition(|&played| played == cell)? + 1)),
            foul: self.position.foul_at(cell),
            vanishes_next: self.position.vanishes_next(cell),
            place_in_queue: self.place_in_queue(cell).filter(|_| self.guidance.numbers_marks),
            stays_until: mark.and_then(|_| departures.next()),
            vanished: (self.position.vanished() == Some(cell)).then_some(last_mover),
            note: notes.iter().find(|(other, _)| *other == cell).map(|&(_, note)| note),
            steps: numbered()
                .filter(|(_, step)| step.cell == cell)
                .map(|(number, step)| PvMark { number, mark: step.mark, stays_until: departures.next() })
                .collect(),
            played: self.mark_to_move().filter(|_| *played == Some(cell)),
            is_last: self.position.last_move() == Some(cell),
            line: self.line_kind().filter(|_| self.position.is_in_line(cell)),
            is_advised: self.guidance.advised == Some(cell),
            small_board: self.small_board_status(cell),
        }
    }

    /// Whether picking `cell` would make a move, or edit the position.
    pub fn is_playable(&self, cell: Cell) -> bool {
        self.brush.is_some() || self.accepts_moves && self.position.check(cell).is_ok()
    }

    /// The cell on which to draw a faint mark, given the one that a mouse or the keyboard is on.
    pub fn preview(&self, pointed: Option<Cell>) -> Option<Cell> {
        self.guidance
            .previewed
            .or(pointed)
            .filter(|&cell| self.is_playable(cell) && self.position.mark_at(cell).is_none())
    }

    /// The mark to move, unless the game is over.
    pub fn mark_to_move(&self) -> Option<Mark> {
        self.position.to_move().map(|side| self.mark_of(side))
    }

    /// The mark that picking an empty cell would draw.
    pub fn next_mark(&self) -> Option<Mark> {
        self.brush.or(self.mark_to_move())
    }

    /// The mark that ended the game, once it is over.
    pub fn final_mark(&self) -> Option<Mark> {
        match *self.position.status() {
            Status::Playing { .. } => None,
            Status::Won { winner, .. } => {
                Some(self.mark_of(if self.rules().is_misere() { !winner } else { winner }))
            }
            Status::Drawn => Some(self.mark_of(!self.position.turn())),
        }
    }

    /// Whether the line that ended the game won or lost for its maker, if there is one.
    pub fn line_kind(&self) -> Option<LineKind> {
        let kind = if self.rules().is_misere() { LineKind::Losing } else { LineKind::Winning };
        matches!(self.position.status(), Status::Won { .. }).then_some(kind)
    }

    /// The two ends of each stroke through the line that ended the game.
    pub fn strokes(&self) -> Vec<(Cell, Cell)> {
        match self.position.status() {
            Status::Won { line, .. } => line.strokes().collect(),
            Status::Playing { .. } | Status::Drawn => Vec::new(),
        }
    }

    /// The small boards that are won, each with its winner's mark.
    pub fn won_boards(&self) -> Vec<(SmallBoard, Mark)> {
        self.position.small_boards().filter_map(|board| Some((board, self.winner_of(board)?))).collect()
    }

    /// The small boards that are full, with no winner.
    pub fn tied_boards(&self) -> Vec<SmallBoard> {
        self.position.small_boards().filter(|&board| self.is_tied(board)).collect()
    }

    /// The small boards in which the next move may go.
    pub fn due_boards(&self) -> Vec<SmallBoard> {
        playable_boards(&self.position)
    }

    /// The other small boards, for as long as there is a move to make.
    pub fn waiting_boards(&self) -> Vec<SmallBoard> {
        let due = self.due_boards();
        self.position.small_boards().filter(|board| !due.is_empty() && !due.contains(board)).collect()
    }

    /// The small boards in which the opponent could answer a move on `cell`.
    pub fn boards_due_after(&self, cell: Cell) -> Vec<SmallBoard> {
        self.after(cell).as_ref().map(playable_boards).unwrap_or_default()
    }

    fn place_in_queue(&self, cell: Cell) -> Option<usize> {
        // The two sides' marks alternate.
        self.position.marks_by_age().iter().position(|&other| other == cell).map(|age| age / 2 + 1)
    }

    fn after(&self, cell: Cell) -> Option<Position> {
        let mut next = (self.brush.is_none() && self.is_playable(cell)).then(|| self.position.clone())?;
        next.play(cell).ok().map(|()| next)
    }

    fn mark_of(&self, side: Side) -> Mark {
        side.mark(self.first)
    }

    fn winner_of(&self, board: SmallBoard) -> Option<Mark> {
        self.position.winner_of(board).map(|side| self.mark_of(side))
    }

    fn is_tied(&self, board: SmallBoard) -> bool {
        self.winner_of(board).is_none() && !self.position.is_open(board)
    }

    fn small_board_status(&self, cell: Cell) -> Option<SmallBoardStatus> {
        let board = self.position.small_board_of(cell)?;
        Some(match self.winner_of(board) {
            Some(mark) => SmallBoardStatus::Won(board, mark),
            None if self.is_tied(board) => SmallBoardStatus::Tied(board),
            None => Destination::of(&self.after(cell)?)
                .map_or(SmallBoardStatus::EndsTheGame, SmallBoardStatus::Sends),
        })
    }
}
