//! The save: the player's own series, whose format is the core's.

use tictactoe_game::Series;

use super::slot::{Reading, Record};
use crate::RecordName;

impl Record for Option<Series> {
    const KEY: &str = "tictactoe";
    const NAME: RecordName = RecordName::Save;

    fn read(text: &str) -> Reading<Self> {
        Series::from_json(text).map(Some).into()
    }

    fn write(&self) -> Option<String> {
        self.as_ref().map(Series::to_json)
    }
}
