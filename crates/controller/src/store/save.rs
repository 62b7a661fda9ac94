//! The save: the player's own series, whose format is the core's.

use tictactoe_game::{SaveError, Series};

use super::slot::{Reading, Record};
use crate::RecordName;

impl Record for Option<Series> {
    const NAME: RecordName = RecordName::Save;

    fn read(text: &str) -> Reading<Self> {
        match Series::from_json(text) {
            Err(SaveError::Damaged) => {
                Reading { value: Series::salvage(text).map(Some), fault: Some(SaveError::Damaged) }
            }
            read => read.map(Some).into(),
        }
    }

    fn write(&self) -> Option<String> {
        self.as_ref().map(Series::to_json)
    }
}
