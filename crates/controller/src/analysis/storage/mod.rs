//! What is stored of analyses: the list of those that the player has changed, and what this tab has on show.

mod format;
mod kept;
mod migration;
mod tab;

use std::mem::{replace, take};
use std::sync::Arc;

use self::kept::KeptAnalyses;
use self::migration::OldRecords;
use self::tab::{Cursor, OpenAnalysis};
use super::board::{AnalysisBoard, Mode};
use super::document::Analysis;
use super::event::Beneath;
use super::state::AnalysisState;
use super::suspended::SuspendedReview;
use crate::common::storage::{Portable, Slot, WriteFault};
use crate::common::{Location, Scope, Storage, Timestamp, UndoChain};

#[derive(Clone, Debug)]
pub(super) struct Records {
    /// It may be long, so it is read again only when it is about to be shown or changed.
    kept: Slot<KeptAnalyses>,
    /// The ids of those that have changed since the list was last stored.
    unsaved_ids: Vec<String>,
    /// They wait in this tab's storage while the site's is full, so that a reload still loses nothing.
    unsaved: Slot<KeptAnalyses>,
    /// Those that were taken off the list in this tab, for "Bring back".
    removed: Slot<KeptAnalyses>,
    open: Slot<Option<OpenAnalysis>>,
    /// Apart from the analysis, so that a step writes only a few bytes.
    cursor: Slot<Option<Cursor>>,
    old: OldRecords,
}

impl Records {
    pub(super) fn new() -> Self {
        Self {
            kept: Slot::new(Scope::Site, "tictactoe.analyses"),
            unsaved_ids: Vec::new(),
            unsaved: Slot::new(Scope::Tab, "tictactoe.analyses"),
            removed: Slot::new(Scope::Tab, "tictactoe.removed"),
            open: Slot::new(Scope::Tab, "tictactoe.analysis"),
            cursor: Slot::new(Scope::Tab, "tictactoe.cursor"),
            old: OldRecords::new(),
        }
    }

    pub(super) const fn kept(&self) -> &KeptAnalyses {
        &self.kept.value
    }

    pub(super) const fn removed(&self) -> &KeptAnalyses {
        &self.removed.value
    }

    pub(super) fn remove(&mut self, id: &str) {
        self.kept.value.remove(id).iter().for_each(|analysis| _ = self.removed.value.absorb(analysis));
    }

    pub(super) fn restore_removed(&mut self) {
        for analysis in take(&mut self.removed.value).iter() {
            self.kept.value.absorb(analysis);
            self.unsaved_ids.push(analysis.id.clone());
        }
    }

    pub(super) fn find(&self, id: &str) -> Option<&Analysis> {
        self.kept().iter().find(|analysis| analysis.id == id)
    }

    /// Brings the board and the list into step, and notes what a reload needs.
    pub(super) fn follow(
        &mut self,
        board: Option<&mut AnalysisBoard>,
        suspended: Option<&SuspendedReview>,
        location: &Location,
        now: Timestamp,
        storage: &dyn Storage,
    ) {
        let mut board = board.filter(|board| board.mode != Mode::LookingBack);
        if let Some(board) = &mut board {
            self.sync(board, now, storage);
        }
        let open = board.as_deref().map(|board| (board, location.fragment()));
        let open = open.or_else(|| suspended.map(|review| (&review.board, review.link.clone())));
        self.cursor.value = open.as_ref().map(|(board, _)| Cursor::of(board));
        self.open.value = open.map(|(board, link)| OpenAnalysis::of(board, link));
    }

    fn sync(&mut self, board: &mut AnalysisBoard, now: Timestamp, storage: &dyn Storage) {
        let is_edited = take(&mut board.sync.is_edited);
        let has_changed =
            is_edited || board.sync.shown.as_ref().is_some_and(|shown| *shown != board.analysis);
        let is_opening = !replace(&mut board.sync.is_looked_up, true);
        if is_opening || has_changed {
            self.kept.load(storage);
        }
        // Turning the board over is not enough to start keeping an analysis.
        let is_kept = is_edited || self.find(&board.analysis.id).is_some();
        if is_opening && !is_kept && board.is_of_game_beneath {
            self.bring_earlier_lines(&mut board.analysis);
        }
        self.take_changes_from_list(board, has_changed);
        if is_edited {
            (board.analysis.bookmark, board.analysis.changed) = (board.line.clone(), now);
        }
        if is_kept && has_changed {
            self.kept.value.put(&board.analysis);
            self.unsaved_ids.push(board.analysis.id.clone());
        }
        board.sync.listed = self.find(&board.analysis.id).cloned();
        board.sync.shown = is_kept.then(|| board.analysis.clone());
    }

    /// A game that has gone on since it was analysed begins with those lines, if they fit.
    fn bring_earlier_lines(&self, analysis: &mut Analysis) {
        if let Some(earlier) = self.kept().iter().find(|kept| kept.is_earlier_than(analysis)) {
            _ = Arc::make_mut(&mut analysis.tree).merge(&earlier.tree);
        }
    }

    /// The list has news if another tab has changed this analysis, or if its game has been analysed before.
    fn take_changes_from_list(&mut self, board: &mut AnalysisBoard, has_own_changes: bool) {
        let listed = self.find(&board.analysis.id);
        match listed.filter(|&listed| board.sync.listed.as_ref() != Some(listed)).cloned() {
            Some(other) if has_own_changes => {
                board.analysis.absorb(&other).iter().for_each(|spare| _ = self.kept.value.absorb(spare));
            }
            Some(other) => board.adopt(other),
            None => {}
        }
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
        let Records { kept, unsaved_ids, unsaved, removed, open, cursor, old } = &mut self.records;
        unsaved.load(storage);
        for analysis in unsaved.value.iter() {
            kept.load(storage);
            kept.value.absorb(analysis);
            unsaved_ids.push(analysis.id.clone());
        }
        removed.load(storage);
        open.load(storage);
        cursor.load(storage);
        let mut stored =
            open.value.as_ref().map(|open| (open.board(cursor.value.as_ref()), open.link.clone()));
        let elsewhere = stored.take_if(|(_, link)| *link != location.fragment());
        self.suspended = elsewhere.and_then(|(board, link)| SuspendedReview::new(board, link));
        let migrated = old.take(beneath, location, undone, storage);
        self.board = self.board.take().or(stored.map(|(board, _)| board)).or(migrated);
    }

    /// The faults of the list, and then those of this tab's own records.
    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> [Vec<WriteFault>; 2] {
        let Records { kept, unsaved_ids, unsaved, removed, open, cursor, old } = &mut self.records;
        let list = kept.write(storage);
        unsaved_ids.retain(|_| !kept.is_up_to_date());
        unsaved_ids.dedup();
        unsaved.value = kept.value.only(unsaved_ids);
        let mut tab =
            [unsaved.write(storage), removed.write(storage), open.write(storage), cursor.write(storage)]
                .concat();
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
