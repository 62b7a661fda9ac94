//! Problems that stay on show until they are dismissed or mended.

use std::mem::discriminant;

use tictactoe_game::NotationError;

use super::words::sentence;

#[derive(Clone, PartialEq)]
pub(crate) enum Notice {
    /// What went wrong with the save, in words.
    Storage(&'static str),
    BadLink(NotationError),
    /// The search could not run, so the computer played without it.
    NoSearchForMove,
    NoSearchForAdvice,
}

/// Only the newest is on show, and the one before it returns when it goes.
#[derive(Default)]
pub(crate) struct Notices {
    open: Vec<Notice>,
    /// A reload would bring a newer release.
    pub(super) has_update: bool,
}

impl Notices {
    /// It takes the place of any other of its kind.
    pub(super) fn post(&mut self, notice: Notice) {
        self.open.retain(|other| discriminant(other) != discriminant(&notice));
        self.open.push(notice);
    }

    pub(crate) fn dismiss(&mut self) {
        self.open.pop();
    }

    pub(super) fn link_is_gone(&mut self) {
        self.open.retain(|notice| !matches!(notice, Notice::BadLink(_)));
    }

    pub(super) fn search_is_back(&mut self) {
        self.open.retain(|notice| !matches!(notice, Notice::NoSearchForMove | Notice::NoSearchForAdvice));
    }

    pub(crate) fn offers_reload(&self) -> bool {
        self.has_update && matches!(self.open.last(), Some(Notice::BadLink(_)))
    }

    pub(crate) fn words(&self) -> Option<String> {
        Some(match self.open.last()? {
            Notice::Storage(words) => (*words).to_owned(),
            Notice::BadLink(_) if self.has_update => {
                "This link did not open, but an update is ready.".to_owned()
            }
            Notice::BadLink(fault) => {
                format!("This link cannot be opened. {} Your own game is unchanged.", sentence(fault))
            }
            Notice::NoSearchForMove => {
                "The computer's search could not run, so it played at the Normal level.".to_owned()
            }
            Notice::NoSearchForAdvice => {
                "The search could not run, so there is no advice for now. Try again in a moment.".to_owned()
            }
        })
    }
}
