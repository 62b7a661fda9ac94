//! The highest level that the player has beaten on each board. It is read from the finished rounds, and stored so that
//! it outlasts them.

use serde::{Deserialize, Serialize};
use tictactoe_game::{Level, Rules, SaveError, Seat};

use super::recent_game::RecentGame;
use crate::common::storage::{ListEntry, PersonalBests, parse};

pub(super) type BeatenLevels = PersonalBests<Rules, Level>;

#[derive(Deserialize, Serialize)]
struct StoredLevel {
    board: String,
    level: u8,
}

impl BeatenLevels {
    pub(super) fn note(&mut self, game: &RecentGame) {
        if let (Some((Seat::Left, _)), Some(level)) = (game.winner, game.level) {
            self.raise(game.series.game().rules().freestyle(), level);
        }
    }
}

impl ListEntry for (Rules, Level) {
    const VERSION: u64 = 1;
    const FIELD: &str = "entries";

    fn read(text: &str) -> Result<Self, SaveError> {
        let StoredLevel { board, level } = parse(text)?;
        // A board or a level that is not known here is one of a later release.
        board.parse().ok().zip(Level::from_number(level)).ok_or(SaveError::Newer)
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(&StoredLevel { board: self.0.to_string(), level: self.1.number() }).ok()
    }
}
