//! The player's own series: its options, its setup and its players' names.

use tictactoe_controller::{Dimension, NamePurpose};
use tictactoe_game::{Level, Mark, NameError, RulesError};

use crate::Words;
use crate::common::{Id, Phrase};

impl Words {
    /// A level, as the value of the slider.
    pub fn level_value(&self, level: Level) -> String {
        let phrase = self.phrase(Id::LevelValue).with("number", level.number());
        phrase.with("name", self.opponent(Some(level))).text()
    }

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

    /// What submitting the name dialog will do.
    pub fn name_purpose(&self, purpose: NamePurpose) -> String {
        let phrase = match purpose {
            NamePurpose::Rename => self.phrase(Id::NamingRename),
            NamePurpose::LeftSeat => self.phrase(Id::NamingLeftSeat),
            NamePurpose::LeftSeatMidRound => self.phrase(Id::NamingLeftSeatMidRound),
            NamePurpose::RightSeat(mark) => self.phrase(Id::NamingRightSeat).with("mark", mark.to_string()),
            NamePurpose::ComputersSeat(mark) => {
                self.phrase(Id::NamingComputersSeat).with("mark", mark.to_string())
            }
            NamePurpose::NewPair => self.phrase(Id::NamingNewPair),
        };
        phrase.text()
    }

    pub(crate) fn name_fault(&self, fault: NameError) -> Phrase<'_> {
        match fault {
            NameError::Empty => self.phrase(Id::NameEmpty),
            NameError::TooLong => self.phrase(Id::NameTooLong),
            NameError::Control => self.phrase(Id::NameControl),
            NameError::Taken => self.phrase(Id::NameTaken),
        }
    }
}
