//! What is stored of a shared game, for this tab alone, so that a reload loses nothing.

use tictactoe_game::{Link, Series};

use super::link_turn::{LinkMove, LinkMoves};
use super::screen::SharedGame;
use crate::common::storage::{GameFaults, Slot, UndoRecord};
use crate::common::{Scope, Storage, UndoChain};

#[derive(Clone, Debug)]
pub(super) struct TabRecords {
    undo: Slot<UndoRecord>,
    moved: Slot<LinkMoves>,
}

impl TabRecords {
    pub(super) fn new() -> Self {
        Self {
            undo: Slot::new(Scope::Tab, "tictactoe.cleared"),
            moved: Slot::new(Scope::Tab, "tictactoe.moved"),
        }
    }

    pub(super) fn load(&mut self, storage: &dyn Storage) {
        self.undo.load(storage);
        self.moved.load(storage);
    }

    pub(super) fn write(&mut self, storage: &mut dyn Storage) -> GameFaults {
        GameFaults { undo_chain: self.undo.write(storage), game: self.moved.write(storage) }
    }

    pub(super) fn move_to(&self, link: &Link) -> Option<LinkMove> {
        self.moved.value.find(link).cloned()
    }

    pub(super) const fn chain(&self) -> &UndoChain {
        &self.undo.value.chain
    }

    pub(super) fn restore_undo(&self, game: &mut SharedGame) {
        // A link has no undone moves, so they are not compared.
        let identity = |series: &Series| (series.link(), series.settings());
        let UndoRecord { chain, current, .. } = &self.undo.value;
        if let Some(current) = current
            && identity(game.session.series()) == identity(current)
        {
            game.session.adopt(current.clone(), chain.clone());
            game.assign_seats();
        }
    }

    pub(super) fn follow(&mut self, SharedGame { session, last_move, .. }: &SharedGame) {
        last_move.iter().for_each(|made| self.moved.value.note(made));
        let record = &mut self.undo.value;
        record.chain.clone_from(session.chain());
        record.current =
            (record.chain != UndoChain::default() || session.can_redo()).then(|| session.series().clone());
    }
}
