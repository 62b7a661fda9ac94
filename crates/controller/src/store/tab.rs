//! Keeping what lies over the player's own game, for this tab alone, so that a reload loses nothing.

use tictactoe_game::Link;

use super::records::{
    CLEARED_KEY, MOVED_KEY, PRACTICE_KEY, read_cleared, read_moved, read_practice, write_cleared,
    write_moved, write_practice,
};
use super::{Scope, Storage};
use crate::games::Games;
use crate::mode::Mode;

/// The tab's records as last read or written.
#[derive(Clone, Debug)]
pub(crate) struct TabStore {
    practice: Option<String>,
    cleared: Option<String>,
    moved: Option<String>,
}

impl TabStore {
    pub(crate) fn load(storage: &dyn Storage) -> Self {
        Self {
            practice: storage.read(Scope::Tab, PRACTICE_KEY),
            cleared: storage.read(Scope::Tab, CLEARED_KEY),
            moved: storage.read(Scope::Tab, MOVED_KEY),
        }
    }

    pub(crate) fn moved_to(&self) -> Option<Link> {
        read_moved(self.moved.as_deref())
    }

    /// Takes up the practice that was going on at the address that led to `mode`, if there was any.
    pub(crate) fn resume(&self, mode: Mode) -> Mode {
        let practice = read_practice(self.practice.as_deref(), &mode);
        self.with_offer(practice.map_or(mode, |practice| Mode::Practice(Box::new(practice))))
    }

    /// Gives `mode` back the offer of Undo that it had when it was left.
    pub(crate) fn with_offer(&self, mut mode: Mode) -> Mode {
        let has_undo = mode.permits().rewinding;
        let Some(sitting) = mode.sitting_mut().filter(|_| has_undo) else { return mode };
        let series = sitting.series().clone();
        let offer = read_cleared(self.cleared.as_deref(), &series);
        sitting.adopt(series, offer);
        mode
    }

    /// Whatever a mode writes here, [`resume`](Self::resume) has to read.
    pub(crate) fn save(&mut self, storage: &mut dyn Storage, games: &Games) {
        let (practice, cleared) = match &games.mode {
            // The Back button may yet return to a shared game that was restarted by mistake.
            Mode::Own | Mode::Live(_) | Mode::Daily(_) => (None, self.cleared.clone()),
            Mode::Shared(sitting) | Mode::Recent(sitting) => (None, write_cleared(sitting)),
            Mode::Practice(practice) => (write_practice(practice), write_cleared(&practice.sitting)),
        };
        for (key, kept, text) in [
            (PRACTICE_KEY, &mut self.practice, practice),
            (CLEARED_KEY, &mut self.cleared, cleared),
            (MOVED_KEY, &mut self.moved, games.moved_to.as_ref().and_then(write_moved)),
        ] {
            if *kept != text && storage.write(Scope::Tab, key, text.as_deref()) {
                *kept = text;
            }
        }
    }
}
