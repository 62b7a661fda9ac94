//! Keeping what lies over the player's own game, for this tab alone, so that a reload loses nothing.

use super::records::{CLEARED_KEY, PRACTICE_KEY, read_cleared, read_practice, write_cleared, write_practice};
use super::{Scope, Storage};
use crate::mode::{Games, Mode};

/// The tab's records as last read or written.
#[derive(Clone, Debug, Default)]
pub(crate) struct VisitStore {
    practice: Option<String>,
    cleared: Option<String>,
}

impl VisitStore {
    /// Takes up where the tab left off, if it is still at the same address.
    pub(crate) fn load(storage: &dyn Storage, games: &mut Games) -> Self {
        let [practice, cleared] = [PRACTICE_KEY, CLEARED_KEY].map(|key| storage.read(Scope::Tab, key));
        let kept = read_practice(practice.as_deref()).map(|practice| Mode::Practice(Box::new(practice)));
        if let Some(mode) = kept.filter(|mode| mode.link() == games.mode.link()) {
            games.mode = mode;
        }
        match games.mode {
            Mode::Own => {}
            Mode::Shared(_) | Mode::Practice(_) => {
                let series = games.sitting().series().clone();
                let offer = read_cleared(cleared.as_deref(), &series);
                games.sitting_mut().adopt(series, offer);
            }
        }
        Self { practice, cleared }
    }

    pub(crate) fn save(&mut self, storage: &mut dyn Storage, mode: &Mode) {
        let (practice, cleared) = match mode {
            Mode::Own => (None, None),
            Mode::Shared(sitting) => (None, write_cleared(sitting)),
            Mode::Practice(practice) => (write_practice(practice), write_cleared(&practice.sitting)),
        };
        for (key, kept, text) in
            [(PRACTICE_KEY, &mut self.practice, practice), (CLEARED_KEY, &mut self.cleared, cleared)]
        {
            if *kept != text && storage.write(Scope::Tab, key, text.as_deref()) {
                *kept = text;
            }
        }
    }
}
