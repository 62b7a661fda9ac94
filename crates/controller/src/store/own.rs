//! Keeping the player's own series, without ever destroying a save that cannot be read.

use tictactoe_game::{SaveError, Series};

use super::records::{CLEARED_KEY, read_cleared, write_cleared};
use super::{Scope, Storage};
use crate::notices::Notices;
use crate::sitting::Sitting;
use crate::{Notice, StorageTrouble};

const SAVE_KEY: &str = "tictactoe";
/// Once all are in use, the last takes each new one: the oldest may hold the longest history.
const DAMAGED_KEYS: [&str; 5] = [
    "tictactoe.damaged",
    "tictactoe.damaged.2",
    "tictactoe.damaged.3",
    "tictactoe.damaged.4",
    "tictactoe.damaged.5",
];

#[derive(Clone, Debug, Default)]
pub(crate) struct OwnStore {
    /// What storage held under the two keys when they were last read or written.
    seen_save: Option<String>,
    seen_cleared: Option<String>,
    /// The series and its offer as last loaded or saved, so that only a change is written. With nothing
    /// stored these are the defaults, which are not worth saving.
    kept: (Series, Option<Series>),
    /// Even the defaults are to be saved.
    is_insisting: bool,
    /// What stands in the way of saving.
    obstacle: Option<StorageTrouble>,
}

impl OwnStore {
    /// Adopts what another tab or an earlier visit stored. Returns whether storage held anything new.
    pub(crate) fn load(
        &mut self,
        storage: &mut dyn Storage,
        own: &mut Sitting,
        notices: &mut Notices,
    ) -> bool {
        let (save, cleared) = (storage.read(Scope::Site, SAVE_KEY), storage.read(Scope::Site, CLEARED_KEY));
        if (&save, &cleared) == (&self.seen_save, &self.seen_cleared) {
            return false;
        }
        let mut obstacle = None;
        (self.seen_save, self.seen_cleared) = (save, cleared);
        match self.seen_save.as_deref().map(|text| (text, Series::from_json(text))) {
            None => {}
            Some((_, Ok(series))) => {
                let cleared = read_cleared(self.seen_cleared.as_deref(), &series);
                own.adopt(series, cleared);
                self.kept = snapshot(own);
            }
            Some((text, Err(SaveError::Damaged))) if set_aside(storage, text) => {
                storage.write(Scope::Site, SAVE_KEY, None);
                (self.seen_save, self.kept) = Default::default();
                notices.post(Notice::Storage(StorageTrouble::SetAside));
            }
            Some((_, Err(SaveError::Newer))) => obstacle = Some(StorageTrouble::Newer),
            Some((_, Err(_))) => obstacle = Some(StorageTrouble::NoRoomToSetAside),
        }
        self.meet(obstacle, notices);
        true
    }

    /// Has the series saved even if it is unchanged.
    pub(crate) const fn insist(&mut self) {
        self.is_insisting = true;
    }

    /// Tries again on each call, for as long as storage is behind.
    pub(crate) fn save(&mut self, storage: &mut dyn Storage, own: &Sitting, notices: &mut Notices) {
        let is_behind =
            self.is_insisting || (own.series(), own.cleared()) != (&self.kept.0, self.kept.1.as_ref());
        if matches!(self.obstacle, Some(StorageTrouble::Newer | StorageTrouble::NoRoomToSetAside))
            || !is_behind
        {
            return;
        }
        let save = own.series().to_json();
        if !storage.write(Scope::Site, SAVE_KEY, Some(&save)) {
            return self.meet(Some(StorageTrouble::CannotSave), notices);
        }
        (self.seen_save, self.kept, self.is_insisting) = (Some(save), snapshot(own), false);
        self.meet(None, notices);
        // Without room for it, the offer still holds in this tab.
        let cleared = write_cleared(own);
        if cleared != self.seen_cleared && storage.write(Scope::Site, CLEARED_KEY, cleared.as_deref()) {
            self.seen_cleared = cleared;
        }
    }

    /// An obstacle is reported once, not at every move, and its notice goes when it does.
    fn meet(&mut self, obstacle: Option<StorageTrouble>, notices: &mut Notices) {
        let before = std::mem::replace(&mut self.obstacle, obstacle);
        if before != obstacle {
            notices.withdraw(|notice| Some(notice) == before.map(Notice::Storage).as_ref());
            if let Some(trouble) = obstacle {
                notices.post(Notice::Storage(trouble));
            }
        }
    }
}

fn snapshot(own: &Sitting) -> (Series, Option<Series>) {
    (own.series().clone(), own.cleared().cloned())
}

/// Whether a copy of a damaged save is now kept. Another tab may have kept it already.
fn set_aside(storage: &mut dyn Storage, text: &str) -> bool {
    let [earlier @ .., last] = DAMAGED_KEYS;
    let key = earlier.into_iter().find(|key| storage.read(Scope::Site, key).is_none_or(|kept| kept == text));
    storage.write(Scope::Site, key.unwrap_or(last), Some(text))
}
