//! A position as things to draw and say, so that the board needs to know no rule.

use std::fmt::{Display, Write};

use leptos::prelude::Get;
use tictactoe_engine::Value;
use tictactoe_game::{Cell, Mark, Position, Series, Side, SmallBoard, Status};

use super::Table;
use super::words::{capitalised, place};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct CellView {
    pub(crate) mark: Option<Mark>,
    pub(crate) value: Option<Value>,
    pub(crate) is_playable: bool,
    pub(crate) is_last: bool,
    pub(crate) is_in_line: bool,
    pub(crate) is_advised: bool,
    small_board: Option<SmallBoardNews>,
}

#[derive(Clone, Copy, PartialEq)]
enum SmallBoardNews {
    Won(SmallBoard, Mark),
    Tied(SmallBoard),
    SendsTo(SmallBoard),
    SendsAnywhere,
    EndsTheGame,
}

impl CellView {
    /// Whether its small board is decided.
    pub(crate) const fn is_closed(&self) -> bool {
        matches!(self.small_board, Some(SmallBoardNews::Won(..) | SmallBoardNews::Tied(_)))
    }

    /// The accessible name.
    pub(crate) fn label(&self, cell: Cell) -> String {
        let mut label = capitalised(place(cell));
        let mut add = |part: &dyn Display| _ = write!(label, ", {part}");
        match self.mark {
            Some(mark) => add(&mark),
            None => add(&"empty"),
        }
        if self.is_in_line {
            add(&"winning line");
        }
        if self.is_advised {
            add(&"hint");
        }
        if let Some(value) = self.value {
            add(&value);
        }
        match self.small_board {
            Some(SmallBoardNews::Won(board, mark)) => add(&format_args!("{board} board won by {mark}")),
            Some(SmallBoardNews::Tied(board)) => add(&format_args!("{board} board tied")),
            Some(SmallBoardNews::SendsTo(board)) => add(&format_args!("sends to {board} board")),
            Some(SmallBoardNews::SendsAnywhere) => add(&"sends to any open board"),
            Some(SmallBoardNews::EndsTheGame) => add(&"ends the game"),
            None => {}
        }
        label
    }
}

/// The position on show, and the series that says whose marks are whose.
pub(crate) struct Scene {
    series: Series,
    position: Position,
}

impl Scene {
    pub(crate) fn of(table: &Table) -> Self {
        Self { series: table.series.get(), position: table.position.get() }
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(
        &self,
        may_play: bool,
        advised: Option<Cell>,
        values: &[(Cell, Value)],
    ) -> Vec<CellView> {
        let position = &self.position;
        let view = |cell: Cell| CellView {
            mark: self.mark_at(cell),
            value: values.iter().find(|(other, _)| *other == cell).map(|&(_, value)| value),
            is_playable: may_play && position.check(cell).is_ok(),
            is_last: position.last_move() == Some(cell),
            is_in_line: position.is_in_line(cell),
            is_advised: advised == Some(cell),
            small_board: self.small_board_news(cell, may_play),
        };
        position.rules().cells().map(view).collect()
    }

    /// The mark to move or, once the game is over, the mark that ended it.
    pub(crate) fn ink(&self) -> Option<Mark> {
        let last_mark = || self.position.mark_at(self.position.last_move()?);
        self.position.to_move().or_else(last_mark).map(|side| self.mark_of(side))
    }

    pub(crate) fn strokes(&self) -> Vec<(Cell, Cell)> {
        match self.position.status() {
            Status::Won { line, .. } => line.strokes().collect(),
            Status::Playing { .. } | Status::Drawn => Vec::new(),
        }
    }

    pub(crate) fn won_boards(&self) -> impl Iterator<Item = (SmallBoard, Mark)> {
        self.position.small_boards().filter_map(|board| Some((board, self.winner_of(board)?)))
    }

    pub(crate) fn due_boards(&self) -> Vec<SmallBoard> {
        playable_boards(&self.position)
    }

    /// The small boards in which the opponent could answer a move on `cell`.
    pub(crate) fn destinations(&self, cell: Cell) -> Vec<SmallBoard> {
        let mut next = self.position.clone();
        next.play(cell).map_or_else(|_| Vec::new(), |()| playable_boards(&next))
    }

    fn mark_of(&self, side: Side) -> Mark {
        self.series.mark(self.series.seat_of(side))
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.position.mark_at(cell).map(|side| self.mark_of(side))
    }

    fn winner_of(&self, board: SmallBoard) -> Option<Mark> {
        self.position.winner_of(board).map(|side| self.mark_of(side))
    }

    fn small_board_news(&self, cell: Cell, may_play: bool) -> Option<SmallBoardNews> {
        let board = self.position.small_board_of(cell)?;
        match self.winner_of(board) {
            Some(mark) => Some(SmallBoardNews::Won(board, mark)),
            None if !self.position.is_open(board) => Some(SmallBoardNews::Tied(board)),
            None if !may_play || self.position.check(cell).is_err() => None,
            None => Some(match self.destinations(cell)[..] {
                [] => SmallBoardNews::EndsTheGame,
                [board] => SmallBoardNews::SendsTo(board),
                _ => SmallBoardNews::SendsAnywhere,
            }),
        }
    }
}

fn playable_boards(position: &Position) -> Vec<SmallBoard> {
    position.small_boards().filter(|board| board.cells().any(|cell| position.check(cell).is_ok())).collect()
}
