//! The dialog that asks for a name.

use tictactoe_controller::NamePurpose;
use tictactoe_game::NameError;

use super::Id;
use crate::Words;

impl Words {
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

    /// Why a name is refused.
    pub fn name_fault(&self, fault: NameError) -> String {
        self.plain(match fault {
            NameError::Empty => Id::NameEmpty,
            NameError::TooLong => Id::NameTooLong,
            NameError::Control => Id::NameControl,
            NameError::Taken => Id::NameTaken,
        })
    }
}
