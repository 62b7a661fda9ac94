//! A game from a link, which is open over the player's own, and the dialog "Open a game".

mod link_turn;
mod open_form;
mod record;
mod screen;

use std::sync::Arc;

use tictactoe_game::{Imports, Link};

pub use self::open_form::{OpenFault, OpenFormEvent, OpenFormView};
pub(crate) use self::open_form::{OpenForm, Opening};
use self::record::TabRecords;
use self::screen::SharedGame;
use crate::common::storage::GameFaults;
use crate::common::{Context, Job, JobResult, Screen, Storage, UndoChain};

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    game: Option<SharedGame>,
    records: TabRecords,
    /// The last file that had several games, so that another can be chosen without it.
    pub(crate) choices: Option<Arc<Imports>>,
}

/// What only a shared game has. Its moves, Undo and Restart are [actions](crate::Action).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenedEvent {
    /// Passes on the game, in which the player has just moved.
    SendMove,
}

/// The shared game on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedView {
    /// "Send your move".
    pub can_send_move: bool,
    /// It has been sent, so the button is "Send again".
    pub is_move_sent: bool,
}

impl Opened {
    pub(crate) fn new() -> Self {
        Self { game: None, records: TabRecords::new(), choices: None }
    }

    pub(crate) fn screen(&self) -> Option<&dyn Screen> {
        Some(self.game.as_ref()?)
    }

    pub(crate) fn screen_mut(&mut self) -> Option<&mut dyn Screen> {
        Some(self.game.as_mut()?)
    }

    pub(crate) fn open_link(&mut self, link: &Link) {
        self.game = Some(SharedGame::new(link, self.records.move_to(link)));
    }

    pub(crate) fn close(&mut self) {
        self.game = None;
    }

    /// Gives the game the undo chain that it had when it was left.
    pub(crate) fn restore_undo(&mut self) {
        self.game.iter_mut().for_each(|game| self.records.restore_undo(game));
    }

    /// The undo chain that this tab last stored.
    pub(crate) const fn stored_chain(&self) -> &UndoChain {
        self.records.chain()
    }

    pub(crate) fn allows(&self, OpenedEvent::SendMove: OpenedEvent) -> bool {
        self.game.as_ref().and_then(SharedGame::move_to_send).is_some()
    }

    pub(crate) fn update(&mut self, OpenedEvent::SendMove: OpenedEvent, cx: &mut Context) {
        self.game.iter_mut().for_each(|game| game.send_move(cx));
    }

    /// Is told when anything has been copied or shared, which may have been the player's move.
    pub(crate) fn note_sharing(&mut self, job: &Job, result: &JobResult) {
        if let (Job::Copy(address) | Job::Share(address), JobResult::Done, Some(game)) =
            (job, result, &mut self.game)
        {
            game.note_sent(address);
        }
    }

    /// Notes what a reload needs. With no game open that is kept, since the Back button may return to one that was
    /// restarted by mistake.
    pub(crate) fn settle(&mut self) {
        self.game.iter().for_each(|game| self.records.follow(game));
    }

    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        self.records.load(storage);
    }

    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> GameFaults {
        self.records.write(storage)
    }

    pub(crate) fn view(&self) -> Option<OpenedView> {
        let made = self.game.as_ref()?.move_to_send();
        Some(OpenedView {
            can_send_move: made.is_some(),
            is_move_sent: made.is_some_and(|made| made.is_sent),
        })
    }
}
