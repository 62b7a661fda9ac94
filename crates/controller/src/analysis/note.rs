//! The dialog "Note". What is typed is kept at once, so no way of closing it loses anything.

use tictactoe_game::{Cell, GameTree, Node, TreeError};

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
    /// The move's note as this form last left it.
    written: String,
    /// What another tab has made of it meanwhile. That stays, above what is typed here.
    others: String,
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
        Some(Self {
            line,
            written: initial.clone(),
            others: String::new(),
            view: NoteView { subject, initial, fault: None },
        })
    }

    /// Returns whether it is done.
    pub(crate) fn update(&mut self, event: NoteEvent, analysis: &mut AnalysisState) -> bool {
        let (NoteEvent::Typed(note), Some(board)) = (event, &mut analysis.board) else {
            return self.view.fault.is_none();
        };
        let note_in = |tree: &GameTree| tree.node(&self.line).map(Node::note).unwrap_or_default().to_owned();
        let found = note_in(board.tree());
        if found != self.written {
            self.others = found;
        }
        self.view.fault =
            board.edit(|tree| tree.set_note(&self.line, &[&self.others, "\n", &note].concat())).err();
        self.written = note_in(board.tree());
        false
    }
}
