//! What the player does to the tree, and to the way that it is shown.

use std::sync::Arc;

use tictactoe_game::Cell;

use super::{AnalysisBoard, BoardMode};

/// A player looks for only the last few.
const MOST_DELETED: usize = 20;

/// Each is about the move on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeEvent {
    /// Makes its line the main one.
    Promote,
    /// Deletes it, and all that follows.
    Delete,
    /// Takes back the last deletion.
    BringBack,
    /// Shows each mark's move number, or stops that.
    ToggleNumbers,
    /// Draws row 1 at the other edge.
    TurnOver,
}

impl AnalysisBoard {
    pub(in crate::analysis) fn allows_event(&self, event: TreeEvent) -> bool {
        match event {
            TreeEvent::Promote => self.is_free() && !self.tree().main_line().starts_with(&self.line),
            TreeEvent::Delete => self.is_free() && !self.line.is_empty(),
            TreeEvent::BringBack => self.is_free() && !self.analysis.deleted.is_empty(),
            TreeEvent::ToggleNumbers => self.mode() != BoardMode::Editing,
            // Ultimate's small boards are named by their places, such as "top left".
            TreeEvent::TurnOver => !self.rules_on_show().is_ultimate(),
        }
    }

    pub(in crate::analysis) fn update(&mut self, event: TreeEvent) {
        let line = self.line.clone();
        match event {
            TreeEvent::Promote => self.edit(|tree| tree.promote(&line)),
            TreeEvent::Delete => self.delete(&line),
            TreeEvent::BringBack => self.bring_back(),
            TreeEvent::ToggleNumbers => self.analysis.has_numbers ^= true,
            TreeEvent::TurnOver => self.analysis.is_turned_over ^= true,
        }
    }

    fn delete(&mut self, line: &[Cell]) {
        let removed = self.edit(|tree| tree.remove(line));
        let deleted = Arc::make_mut(&mut self.analysis.deleted);
        deleted.extend(removed);
        deleted.drain(..deleted.len().saturating_sub(MOST_DELETED));
        self.show_line();
    }

    fn bring_back(&mut self) {
        let Some(branch) = self.analysis.deleted.last().cloned() else { return };
        self.refusal = self.edit(|tree| tree.restore(&branch)).err();
        if self.refusal.is_none() {
            Arc::make_mut(&mut self.analysis.deleted).pop();
            self.go_to(&branch.line);
        }
    }
}
