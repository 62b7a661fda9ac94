//! What a cell shows, and its accessible name.

use tictactoe_board::{CellView, CoachNote, Destination, LineKind, PvMark, SmallBoardStatus};
use tictactoe_engine::Value;

use super::Id;
use crate::Words;

impl Words {
    /// What the coach says of a move.
    pub fn note(&self, note: CoachNote) -> String {
        match note {
            CoachNote::Proved(value) | CoachNote::Unmarked(value) => self.value(value),
            CoachNote::Estimate(percent) => self.phrase(Id::CellEstimate).with("percent", percent).text(),
            CoachNote::Unrefuted => self.plain(Id::CellUnrefuted),
        }
    }

    /// What is proved about a move.
    pub fn value(&self, value: Value) -> String {
        let id = match value {
            Value::Win { .. } => Id::ValueWin,
            Value::Loss { .. } => Id::ValueLoss,
            Value::Draw => Id::ValueTie,
            Value::Unknown => Id::ValueUnknown,
        };
        self.phrase(id).with("count", value.winners_moves()).text()
    }

    /// A cell's accessible name.
    pub fn cell(&self, view: &CellView) -> String {
        let parts = [
            Some(self.phrase(Id::Cell).at(view.cell).text()),
            Some(view.mark.map_or_else(|| self.plain(Id::CellEmpty), |mark| mark.to_string())),
            view.number.map(|number| self.phrase(Id::CellMove).with("number", number).text()),
            view.foul.map(|foul| self.phrase(Id::CellForbidden).for_foul(foul).text()),
            view.line.map(|kind| match kind {
                LineKind::Winning => self.plain(Id::CellInWinningLine),
                LineKind::Losing => self.plain(Id::CellInLosingLine),
            }),
            view.is_advised.then(|| self.plain(Id::CellHint)),
            view.played.map(|_| self.plain(Id::CellPlayed)),
            view.note.map(|note| self.note(note)),
        ];
        let steps = view.steps.iter().map(|PvMark { number, mark, .. }| {
            self.phrase(Id::CellStep).with("number", number).with("mark", mark.to_string()).text()
        });
        let status = view.small_board.map(|status| self.small_board_status(status));
        let later = || Some(self.phrase(Id::CellVanishesLater).with("place", view.place_in_queue?).text());
        let fate = view.vanishes_next.then(|| self.plain(Id::CellVanishesNext)).or_else(later);
        Vec::from_iter(parts.into_iter().flatten().chain(steps).chain(status).chain(fate))
            .join(&self.plain(Id::ListGap))
    }

    fn small_board_status(&self, status: SmallBoardStatus) -> String {
        let phrase = match status {
            SmallBoardStatus::Won(board, mark) => {
                self.phrase(Id::CellBoardWon).on(board).with("mark", mark.to_string())
            }
            SmallBoardStatus::Tied(board) => self.phrase(Id::CellBoardTied).on(board),
            SmallBoardStatus::Sends(Destination::Board(board)) => self.phrase(Id::CellSendsToBoard).on(board),
            SmallBoardStatus::Sends(Destination::AnyOpenBoard) => self.phrase(Id::CellSendsAnywhere),
            SmallBoardStatus::EndsTheGame => self.phrase(Id::CellEndsGame),
        };
        phrase.text()
    }
}
