//! The dialog "Note". What is typed is kept at once, so no way of closing it loses anything.

use tictactoe_game::{Cell, TreeError};

use super::moves::{MoveEntry, MoveId};
use super::state::AnalysisState;

/// What happens in "Note".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoteEvent {
    /// The box now holds this.
    Typed(String),
    /// Closes the dialog, unless the note is refused.
    Done,
}

/// "Note".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoteView {
    /// The move that it is on.
    pub subject: MoveEntry,
    /// What the box holds until it is edited.
    pub initial: String,
    /// Why what it now holds has not been kept.
    pub fault: Option<TreeError>,
}

#[derive(Clone, Debug)]
pub(crate) struct NoteForm {
    line: Vec<Cell>,
    pub(crate) view: NoteView,
}

impl NoteForm {
    /// On the move on show. `None` where that cannot have a note.
    pub(crate) fn new(analysis: &AnalysisState) -> Option<Self> {
        let board = analysis.board.as_ref().filter(|board| board.is_free())?;
        let (line, series) = (board.line.clone(), board.session.series());
        let mark = series.mark(series.seat_of(!series.game().position().turn()));
        let subject = MoveEntry {
            id: MoveId::of(&line),
            plies: line.len(),
            played: line.last().map(|&cell| (cell, mark)),
        };
        let initial = board.tree().node(&line)?.note().to_owned();
        Some(Self { line, view: NoteView { subject, initial, fault: None } })
    }

    /// Returns whether it is done.
    pub(crate) fn update(&mut self, event: NoteEvent, analysis: &mut AnalysisState) -> bool {
        let (NoteEvent::Typed(note), Some(board)) = (event, &mut analysis.board) else {
            return self.view.fault.is_none();
        };
        self.view.fault = board.edit(|tree| tree.set_note(&self.line, &note)).err();
        false
    }
}
