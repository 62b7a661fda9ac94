//! The player's own series in a backup. Two series cannot be merged, so one that is under way is kept.

use tictactoe_game::{SaveError, Series, Vacancy};

use super::Play;
use super::finished_rounds::Snapshot;
use super::record::SAVE_KEY;
use crate::common::storage::{Imported, Portable};

impl Portable for Play {
    fn key(&self) -> &'static str {
        SAVE_KEY
    }

    fn export(&self) -> Option<String> {
        self.records.export()
    }

    fn import(&mut self, text: &str) -> Result<Imported, SaveError> {
        let series = Series::from_json(text)?;
        // A board that was only set up is not worth asking about.
        let is_of_no_use =
            is_untouched(&series) && (!is_untouched(self.series()) || series == Series::default());
        if series == *self.series() || is_of_no_use {
            return Ok(Imported::added(0));
        }
        if !is_untouched(self.series()) {
            return Ok(Imported::Kept);
        }
        self.replace(text);
        Ok(Imported::added(1))
    }

    /// Undo brings back the series that it replaces.
    fn replace(&mut self, text: &str) {
        let Ok(series) = Series::from_json(text) else { return };
        let mut chain = self.session.chain().clone();
        if !is_untouched(self.series()) {
            chain.push(self.series().clone(), &series);
        }
        self.session.adopt(series, chain);
        // If its round is over, the backup's recent games have it.
        self.reported = Snapshot::of(&self.session);
    }
}

fn is_untouched(series: &Series) -> bool {
    series.round() == 1 && series.vacancy() == Vacancy::First && !series.can_undo() && !series.can_redo()
}
