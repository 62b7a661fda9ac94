//! Keeping the player's series in storage, without ever destroying a save that cannot be read.

use tictactoe_game::{SaveError, Series};

use crate::browser::storage;

const KEY: &str = "tictactoe";
/// Once all are in use, the last takes each new one: the oldest may hold the longest history.
const DAMAGED_KEYS: [&str; 5] = [
    "tictactoe.damaged",
    "tictactoe.damaged.2",
    "tictactoe.damaged.3",
    "tictactoe.damaged.4",
    "tictactoe.damaged.5",
];

const SET_ASIDE: &str =
    "Your saved game was damaged, so it has been put aside. New games are saved as usual.";
const NO_ROOM_TO_SET_ASIDE: &str = "Your saved game is damaged and storage is full, so it was left alone. You can play, but nothing is saved.";
const NEWER: &str = "Your saved game is from a newer version, so it was left alone. Reload to update; until then nothing is saved.";
const CANNOT_SAVE: &str = "Storage is blocked or full. You can play on, but a reload will lose this game.";

/// Words for the player about something that went wrong.
type Trouble = &'static str;

#[derive(Default)]
pub(super) struct Keeper {
    /// What storage held when it was last read or written.
    seen: Option<String>,
    /// Storage holds something that must not be overwritten.
    is_protected: bool,
    has_warned: bool,
}

impl Keeper {
    /// The stored series, if it has changed since this tab last looked.
    pub(super) fn load_news(&mut self) -> Result<Option<Series>, Trouble> {
        let stored = storage::read(KEY);
        if stored == self.seen {
            return Ok(None);
        }
        self.seen = stored;
        self.is_protected = false;
        let Some(text) = &self.seen else { return Ok(None) };
        match Series::from_json(text) {
            Ok(series) => Ok(Some(series)),
            Err(SaveError::Damaged) if set_aside(text) => {
                storage::remove(KEY);
                self.seen = None;
                Err(SET_ASIDE)
            }
            Err(error) => {
                self.is_protected = true;
                Err(if error == SaveError::Newer { NEWER } else { NO_ROOM_TO_SET_ASIDE })
            }
        }
    }

    /// A failure is reported once, not at every move.
    pub(super) fn save(&mut self, series: &Series) -> Result<(), Trouble> {
        let text = series.to_json();
        if self.is_protected {
            Ok(())
        } else if storage::write(KEY, &text) {
            self.seen = Some(text);
            self.has_warned = false;
            Ok(())
        } else if std::mem::replace(&mut self.has_warned, true) {
            Ok(())
        } else {
            Err(CANNOT_SAVE)
        }
    }
}

/// Whether a copy of a damaged save is now kept. Another tab may have kept it already.
fn set_aside(text: &str) -> bool {
    let [earlier @ .., last] = DAMAGED_KEYS;
    let key = earlier.into_iter().find(|key| storage::read(key).is_none_or(|kept| kept == text));
    storage::write(key.unwrap_or(last), text)
}
