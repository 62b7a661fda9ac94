//! The player's own series: its options and its setup.

use tictactoe_controller::play::Dimension;
use tictactoe_game::{Level, Mark, RulesError};

use crate::Words;
use crate::common::Id;

impl Words {
    /// The button that plays again at this level.
    pub fn try_level(&self, level: Level) -> String {
        self.phrase(Id::TryLevel).with("number", level.number()).text()
    }

    /// The label of a field that sizes a custom board.
    pub fn dimension(&self, dimension: Dimension) -> String {
        self.plain(match dimension {
            Dimension::Width => Id::Width,
            Dimension::Height => Id::Height,
            Dimension::InARow => Id::InARow,
        })
    }

    /// What misère is or, if `obstacle` rules it out, why it cannot be chosen.
    pub fn misere_note(&self, obstacle: Option<RulesError>) -> String {
        obstacle.map_or_else(|| self.phrase(Id::MisereExplained), |fault| self.rules_fault(fault)).text()
    }

    /// The button that applies the setup.
    pub fn play_as(&self, mark: Mark) -> String {
        self.phrase(Id::PlayAs).with("mark", mark.to_string()).text()
    }

    /// Why the setup is refused.
    pub fn setup_fault(&self, fault: RulesError) -> String {
        self.rules_fault(fault).text()
    }
}
