//! Problems that stay on show until they are mended or dismissed.

use std::mem::{discriminant, replace};

use tictactoe_game::Level;

use crate::{LinkFault, Notice, Problem};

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
    /// It takes the place of any other of its kind.
    pub(crate) fn post(&mut self, notice: Notice) {
        self.withdraw(|other| discriminant(other) == discriminant(&notice));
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
