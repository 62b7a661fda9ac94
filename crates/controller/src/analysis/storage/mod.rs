//! What is stored of analyses: the list of those that the player has changed, and what this tab has on show.

mod format;
mod kept;
mod migration;
mod tab;

use std::mem::{replace, take};

use self::kept::KeptAnalyses;
use self::migration::OldRecords;
use self::tab::{Cursor, OpenAnalysis};
use super::board::{AnalysisBoard, Mode};
use super::document::Analysis;
use super::event::Beneath;
use super::state::AnalysisState;
use crate::common::storage::{Portable, Slot, WriteFault};
use crate::common::{Location, Scope, Storage, Timestamp, UndoChain};

#[derive(Clone, Debug)]
pub(super) struct Records {
    /// It may be long, so it is read again only when it is about to be shown or changed.
    kept: Slot<KeptAnalyses>,
    open: Slot<Option<OpenAnalysis>>,
    /// Apart from the analysis, so that a step writes only a few bytes.
    cursor: Slot<Option<Cursor>>,
    old: OldRecords,
}

impl Records {
    pub(super) fn new() -> Self {
        Self {
            kept: Slot::new(Scope::Site, "tictactoe.analyses"),
            open: Slot::new(Scope::Tab, "tictactoe.analysis"),
            cursor: Slot::new(Scope::Tab, "tictactoe.cursor"),
            old: OldRecords::new(),
        }
    }

    pub(super) const fn kept(&self) -> &KeptAnalyses {
        &self.kept.value
    }

    pub(super) const fn kept_mut(&mut self) -> &mut KeptAnalyses {
        &mut self.kept.value
    }

    pub(super) fn find(&self, id: &str) -> Option<&Analysis> {
        self.kept().iter().find(|analysis| analysis.id == id)
    }

    /// Brings the board and the list into step, and notes what a reload needs.
    pub(super) fn follow(
        &mut self,
        board: Option<&mut AnalysisBoard>,
        location: &Location,
        now: Timestamp,
        storage: &dyn Storage,
    ) {
        let mut board = board.filter(|board| board.mode != Mode::LookingBack);
        if let Some(board) = &mut board {
            self.sync(board, now, storage);
        }
        self.open.value = board.as_deref().map(|board| OpenAnalysis::of(board, location));
        self.cursor.value = board.as_deref().map(Cursor::of);
    }

    fn sync(&mut self, board: &mut AnalysisBoard, now: Timestamp, storage: &dyn Storage) {
        let (is_edited, is_opening) =
            (take(&mut board.sync.is_edited), !replace(&mut board.sync.is_looked_up, true));
        let is_restyled = board.sync.shown.as_ref().is_some_and(|shown| *shown != board.analysis);
        if is_edited || is_restyled || is_opening {
            self.kept.load(storage);
        }
        let listed = self.find(&board.analysis.id).cloned();
        // After a reload, this tab's copy may have lines that the list had no room for.
        let is_unsaved = is_opening && board.sync.was_unsaved;
        let (is_kept, has_own_changes) =
            (is_edited || is_unsaved || listed.is_some(), is_edited || is_unsaved || is_restyled);
        // Another tab has changed it, or this one is opening a game that has been analysed before.
        if let Some(other) = listed.filter(|listed| board.sync.listed.as_ref() != Some(listed)) {
            if has_own_changes {
                board.analysis.absorb(&other).iter().for_each(|spare| _ = self.kept.value.absorb(spare));
            } else {
                board.adopt(other);
            }
        }
        if is_edited {
            (board.analysis.bookmark, board.analysis.changed) = (board.line.clone(), now);
        }
        if is_kept && has_own_changes {
            self.kept.value.put(&board.analysis);
        }
        board.sync.listed = self.find(&board.analysis.id).cloned();
        board.sync.shown = is_kept.then(|| board.analysis.clone());
    }
}

impl AnalysisState {
    /// Reads the list, which another tab may have changed.
    pub(crate) fn load_list(&mut self, storage: &dyn Storage) {
        self.records.kept.load(storage);
    }

    /// After a reload, opens again whatever this tab had over the screen at `location`. `undone` is the tab's undo
    /// chain, which may hold lines of an earlier release's practice.
    pub(crate) fn restore(
        &mut self,
        beneath: &Beneath,
        location: &Location,
        undone: &UndoChain,
        storage: &dyn Storage,
    ) {
        let Records { open, cursor, old, .. } = &mut self.records;
        open.load(storage);
        cursor.load(storage);
        let stored = open.value.as_ref().and_then(|open| open.board_at(location, cursor.value.as_ref()));
        let migrated = old.take(beneath, location, undone, storage);
        self.board = self.board.take().or(stored).or(migrated);
    }

    /// The faults of the list, and then those of this tab's own records.
    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> [Vec<WriteFault>; 2] {
        let Records { kept, open, cursor, old } = &mut self.records;
        let list = kept.write(storage);
        cursor.value.iter_mut().for_each(|cursor| cursor.unsaved = !kept.is_up_to_date());
        let mut tab = [open.write(storage), cursor.write(storage)].concat();
        tab.extend(old.write(tab.is_empty(), storage));
        [list, tab]
    }

    pub(crate) fn portable(&mut self) -> &mut dyn Portable {
        &mut self.records.kept
    }

    pub(crate) fn has_progress(&self) -> bool {
        self.records.kept().iter().next().is_some()
    }
}
