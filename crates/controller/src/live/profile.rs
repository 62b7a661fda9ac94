//! What the player has chosen for all their live games.

use serde::{Deserialize, Serialize};
use tictactoe_game::{Name, SaveError};

use crate::common::storage::{Imported, Mergeable, Reading, Record, parse, version};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Profile {
    /// The last that they gave in a live game.
    pub(super) name: Option<Name>,
    /// They have asked for system notifications.
    pub(super) notifies: bool,
}

#[derive(Deserialize, Serialize)]
struct StoredProfile {
    version: u64,
    name: Option<String>,
    notifies: bool,
}

impl Record for Profile {
    fn read(text: &str) -> Reading<Self> {
        let stored = version(text, VERSION).and_then(|_| parse::<StoredProfile>(text));
        let profile = stored.and_then(|StoredProfile { name, notifies, .. }| {
            let name = name.map(|name| name.parse()).transpose().map_err(|_| SaveError::Damaged)?;
            Ok(Self { name, notifies })
        });
        profile.into()
    }

    fn write(&self) -> Option<String> {
        let name = self.name.as_ref().map(|name| name.as_str().to_owned());
        let stored = StoredProfile { version: VERSION, name, notifies: self.notifies };
        serde_json::to_string(&stored).ok().filter(|_| *self != Self::default())
    }
}

impl Mergeable for Profile {
    /// Notifications have to be asked for on each device.
    fn add(&mut self, backup: Self) -> Result<Imported, SaveError> {
        let is_new = self.name.is_none() && backup.name.is_some();
        self.name = self.name.take().or(backup.name);
        Ok(Imported::added(usize::from(is_new)))
    }
}
