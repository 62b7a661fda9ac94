//! Games that are opened over another screen: from a link or a file, from the library, or for practice.

mod open_form;
mod record;
mod screen;

use tictactoe_game::{Link, Series};

pub use self::open_form::{OpenFault, OpenFormEvent, OpenFormView};
pub(crate) use self::open_form::{OpenForm, Opening};
use self::record::Records;
use self::screen::OpenedGame;
pub(crate) use self::screen::Origin;
use crate::common::storage::WriteFault;
use crate::common::{Context, GameSession, Location, Panel, Screen, Storage};

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    /// The last is on show. Only practice is ever opened over another of them.
    games: Vec<OpenedGame>,
    records: Records,
}

/// What only an opened game has. Its moves, Undo and Restart are [actions](crate::Action).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenedEvent {
    /// Passes on a game from a link, in which the player has just moved.
    SendMove,
    /// Goes from practice back to the game that it began in.
    EndPractice,
}

pub(crate) enum OpenedRequest {
    ReturnFromPractice,
}

/// The opened game on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenedView {
    /// "Send your move".
    pub can_send_move: bool,
}

impl Opened {
    pub(crate) fn new() -> Self {
        Self { games: Vec::new(), records: Records::new() }
    }

    /// From the one on show downwards.
    pub(crate) fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.games.iter().rev().map(|game| game as &dyn Screen)
    }

    pub(crate) fn screen_mut(&mut self) -> Option<&mut dyn Screen> {
        Some(self.games.last_mut()?)
    }

    pub(crate) fn has(&self, origin: Origin) -> bool {
        self.games.iter().any(|game| game.origin == origin)
    }

    pub(crate) fn open_link(&mut self, link: &Link) {
        self.games = vec![OpenedGame::from_link(link, self.records.last_moved())];
    }

    /// A finished round opens with its review.
    pub(crate) fn open_from_library(&mut self, series: Series) {
        let mut game = OpenedGame::from_library(series);
        game.session.study.start_review();
        self.games = vec![game];
    }

    /// It takes the place of any practice that is open.
    pub(crate) fn open_practice(&mut self, start: Series) {
        self.close_practice();
        self.games.push(OpenedGame::for_practice(start));
    }

    /// Returns whether there was any.
    pub(crate) fn close_practice(&mut self) -> bool {
        self.games.pop_if(|game| game.origin == Origin::Practice).is_some()
    }

    /// Readies the game that practice began in. A finished one shows its review, even after a reload.
    pub(crate) fn return_from_practice(beneath: &mut GameSession) {
        beneath.study.return_to_play();
        if beneath.is_over() && beneath.study.panel() != Some(Panel::Moves) {
            beneath.study.start_review();
        }
    }

    pub(crate) fn close(&mut self) {
        self.games.clear();
    }

    /// After a reload, opens again any practice that was going on at `location`.
    pub(crate) fn restore_practice(&mut self, location: &Location) {
        self.games.extend(self.records.practice_at(location));
    }

    /// Gives the game on show the undo chain that it had when it was left.
    pub(crate) fn restore_undo(&mut self) {
        self.games.last_mut().into_iter().for_each(|game| self.records.restore_undo(game));
    }

    pub(crate) fn allows(&self, event: OpenedEvent) -> bool {
        match event {
            OpenedEvent::SendMove => self.games.last().is_some_and(OpenedGame::has_move_to_send),
            OpenedEvent::EndPractice => self.has(Origin::Practice),
        }
    }

    pub(crate) fn update(&mut self, event: OpenedEvent, cx: &mut Context) -> Option<OpenedRequest> {
        match event {
            OpenedEvent::SendMove => self.games.last_mut()?.send_move(cx),
            OpenedEvent::EndPractice => return Some(OpenedRequest::ReturnFromPractice),
        }
        None
    }

    /// Notes what a reload needs. `location` is what the address bar shows.
    pub(crate) fn settle(&mut self, location: &Location) {
        self.records.follow(&self.games, location);
    }

    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        self.records.load(storage);
    }

    /// Returns the faults of the games' records, and those of the undo chain.
    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> [Vec<WriteFault>; 2] {
        self.records.write(storage)
    }

    pub(crate) fn view(&self) -> Option<OpenedView> {
        Some(OpenedView { can_send_move: self.games.last()?.has_move_to_send() })
    }
}
