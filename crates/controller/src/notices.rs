//! Problems that stay on show until they are mended or dismissed.

use std::mem::replace;

use tictactoe_game::Level;

use crate::{LinkFault, Notice, Problem, StorageTrouble};

/// Only the newest is on show, and the one before it returns when it goes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    open: Vec<Notice>,
    /// A reload would bring a newer release.
    pub(crate) has_update: bool,
    opponent: Option<Level>,
    has_coach: bool,
}

impl Notices {
    /// It takes the place of its twin, if that is still open.
    pub(crate) fn post(&mut self, mut notice: Notice) {
        if let Notice::Storage(StorageTrouble::MadeRoom(count)) = &mut notice {
            self.open.retain(|other| match other {
                Notice::Storage(StorageTrouble::MadeRoom(earlier)) => {
                    *count += earlier;
                    false
                }
                _ => true,
            });
        }
        self.withdraw(|other| *other == notice);
        self.open.push(notice);
    }

    /// Word of a failed search goes with the opponent or the coach that wanted it.
    pub(crate) fn follow(&mut self, opponent: Option<Level>, has_coach: bool) {
        if replace(&mut self.opponent, opponent) != opponent {
            self.withdraw(|notice| *notice == Notice::NoSearchForMove);
        }
        if replace(&mut self.has_coach, has_coach) != has_coach {
            self.withdraw(|notice| *notice == Notice::NoSearchForAdvice);
        }
    }

    pub(crate) fn withdraw(&mut self, is_mended: impl Fn(&Notice) -> bool) {
        self.open.retain(|notice| !is_mended(notice));
    }

    /// What was said of one link or record does not hold for the next game.
    pub(crate) fn leave_game(&mut self) {
        self.withdraw(|notice| matches!(notice, Notice::BadLink(_) | Notice::MoveLeftOut(_)));
    }

    pub(crate) fn dismiss(&mut self) {
        self.open.pop();
    }

    pub(crate) fn on_show(&self) -> Option<Problem> {
        Some(match self.open.last()? {
            Notice::BadLink(fault) if self.has_update && !matches!(fault, LinkFault::NotOutYet(_)) => {
                Problem::LinkNeedsUpdate
            }
            notice => Problem::Notice(notice.clone()),
        })
    }
}
