//! Games that are opened over another screen: from a link or a file, from the library, or for practice.

mod imported;
mod link_turn;
mod open_form;
mod record;
mod screen;

use std::sync::Arc;

use tictactoe_game::{GomokuRule, Import, Imports, Link, NotationError, Series};

pub use self::imported::RecordView;
pub use self::open_form::{OpenFault, OpenFormEvent, OpenFormView};
pub(crate) use self::open_form::{OpenForm, Opening};
use self::record::TabRecords;
use self::screen::{OpenedGame, Origin};
use crate::common::storage::GameFaults;
use crate::common::{Context, Job, JobResult, Location, Screen, Storage};

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    /// A game from a link or from the library.
    game: Option<OpenedGame>,
    /// It lies over that game, or over any other screen.
    practice: Option<OpenedGame>,
    records: TabRecords,
    /// The last file that had several games, so that another can be chosen without it.
    pub(crate) choices: Option<Arc<Imports>>,
}

/// What only an opened game has. Its moves, Undo and Restart are [actions](crate::Action).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenedEvent {
    /// Passes on a game from a link, in which the player has just moved.
    SendMove,
    /// Goes from practice back to the game that it began in.
    EndPractice,
    /// Reads the record on show under another rule.
    AssumeRule(GomokuRule),
}

pub(crate) enum OpenedRequest {
    ReturnFromPractice,
    /// It takes the place of the game on show.
    Reopen(Box<Import>),
    ReportUnfitRule(NotationError),
}

/// The opened game on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedView {
    /// "Send your move".
    pub can_send_move: bool,
    /// It has been sent, so the button is "Send again".
    pub is_move_sent: bool,
    /// What its record says.
    pub record: Option<RecordView>,
}

impl Opened {
    pub(crate) fn new() -> Self {
        Self { game: None, practice: None, records: TabRecords::new(), choices: None }
    }

    pub(crate) fn linked_screen(&self) -> Option<&dyn Screen> {
        Some(self.game.as_ref().filter(|game| game.origin == Origin::Link)?)
    }

    pub(crate) fn library_screen(&self) -> Option<&dyn Screen> {
        Some(self.game.as_ref().filter(|game| game.origin == Origin::Library)?)
    }

    pub(crate) fn practice_screen(&self) -> Option<&dyn Screen> {
        Some(self.practice.as_ref()?)
    }

    pub(crate) fn screen_mut(&mut self) -> Option<&mut dyn Screen> {
        Some(self.practice.as_mut().or(self.game.as_mut())?)
    }

    pub(crate) fn open_link(&mut self, link: &Link) {
        self.game =
            Some(OpenedGame::from_link(link, self.records.move_to(link), self.records.import_at(link)));
    }

    /// Remembers the record, so that opening its link in this tab shows its players and its result.
    pub(crate) fn note_import(&mut self, import: &Import) {
        self.records.note_import(import);
    }

    pub(crate) fn open_from_library(&mut self, series: Series) {
        self.game = Some(OpenedGame::from_library(series));
    }

    pub(crate) fn open_practice(&mut self, start: Series) {
        self.practice = Some(OpenedGame::for_practice(start));
    }

    /// Returns whether there was any.
    pub(crate) fn close_practice(&mut self) -> bool {
        self.practice.take().is_some()
    }

    pub(crate) fn close(&mut self) {
        (self.game, self.practice) = (None, None);
    }

    /// After a reload, opens again any practice that was going on at `location`.
    pub(crate) fn restore_practice(&mut self, location: &Location) {
        if let Some((practice, from_library)) = self.records.practice_at(location) {
            (self.game, self.practice) = (from_library.or(self.game.take()), Some(practice));
        }
    }

    /// Gives the game on show the undo chain that it had when it was left.
    pub(crate) fn restore_undo(&mut self) {
        if let Some(game) = self.practice.as_mut().or(self.game.as_mut()) {
            self.records.restore_undo(game);
        }
    }

    pub(crate) fn allows(&self, event: OpenedEvent) -> bool {
        match event {
            OpenedEvent::SendMove => self.on_show().and_then(OpenedGame::move_to_send).is_some(),
            OpenedEvent::EndPractice => self.practice.is_some(),
            OpenedEvent::AssumeRule(_) => self.record_view().is_some_and(|record| record.can_change_rule),
        }
    }

    pub(crate) fn update(&mut self, event: OpenedEvent, cx: &mut Context) -> Option<OpenedRequest> {
        match event {
            OpenedEvent::SendMove => self.game.as_mut()?.send_move(cx),
            OpenedEvent::EndPractice => return Some(OpenedRequest::ReturnFromPractice),
            OpenedEvent::AssumeRule(rule) => {
                let reread = self.on_show()?.import_on_show()?.with_rule(rule).map(Box::new);
                return Some(reread.map_or_else(OpenedRequest::ReportUnfitRule, OpenedRequest::Reopen));
            }
        }
        None
    }

    /// Is told when anything has been copied or shared, which may have been the player's move.
    pub(crate) fn note_sharing(&mut self, job: &Job, result: &JobResult) {
        if let (Job::Copy(address) | Job::Share(address), JobResult::Done, Some(game)) =
            (job, result, &mut self.game)
        {
            game.note_sent(address);
        }
    }

    /// Notes what a reload needs. `location` is what the address bar shows.
    pub(crate) fn settle(&mut self, location: &Location) {
        self.records.follow(self.game.as_ref(), self.practice.as_ref(), location);
    }

    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        self.records.load(storage);
    }

    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> GameFaults {
        self.records.write(storage)
    }

    pub(crate) fn view(&self) -> Option<OpenedView> {
        let made = self.on_show()?.move_to_send();
        Some(OpenedView {
            can_send_move: made.is_some(),
            is_move_sent: made.is_some_and(|made| made.is_sent),
            record: self.record_view(),
        })
    }

    fn record_view(&self) -> Option<RecordView> {
        let game = self.on_show()?;
        Some(RecordView::of(game.import_on_show()?, game.session.series()))
    }

    fn on_show(&self) -> Option<&OpenedGame> {
        self.practice.as_ref().or(self.game.as_ref())
    }
}
