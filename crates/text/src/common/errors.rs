//! Why a move, a set of rules, a setup or a change to a tree is refused.

use tictactoe_controller::Denial;
use tictactoe_game::{MoveError, RulesError, SetupError, TreeError};

use super::{Id, Phrase};
use crate::Words;

impl Words {
    pub(crate) fn denial(&self, denial: Denial) -> Phrase<'_> {
        match denial {
            Denial::LookingBack => self.phrase(Id::DeniedLookingBack),
            Denial::ComputersTurn => self.phrase(Id::DeniedComputersTurn),
            Denial::RemotePlayersTurn => self.phrase(Id::DeniedFriendsTurn),
            Denial::NoSeat => self.phrase(Id::DeniedNoSeat),
            Denial::NotYetVanished => self.phrase(Id::DeniedNotYetVanished),
            Denial::Illegal(MoveError::GameOver) => self.phrase(Id::DeniedGameOver),
            Denial::Illegal(MoveError::OffBoard) => self.phrase(Id::DeniedOffBoard),
            Denial::Illegal(MoveError::Taken) => self.phrase(Id::DeniedTaken),
            Denial::Illegal(MoveError::WrongBoard(board)) => self.phrase(Id::DeniedWrongBoard).on(board),
            Denial::Illegal(MoveError::ClosedBoard(board)) => self.phrase(Id::DeniedClosedBoard).on(board),
            Denial::Illegal(MoveError::Forbidden(foul)) => self.phrase(Id::DeniedForbidden).for_foul(foul),
        }
    }

    pub(crate) fn position_fault(&self, fault: SetupError) -> Phrase<'_> {
        match fault {
            SetupError::HasLine => self.phrase(Id::SetupHasLine),
            SetupError::NoMove => self.phrase(Id::SetupNoMove),
            SetupError::TwoWinners(board) => self.phrase(Id::SetupTwoWinners).on(board),
            SetupError::ClosedBoard(board) => self.phrase(Id::SetupClosedBoard).on(board),
            SetupError::Vanishing => self.phrase(Id::SetupVanishing),
        }
    }

    pub(crate) fn tree_fault(&self, fault: TreeError) -> Phrase<'_> {
        match fault {
            TreeError::Move(cause) => self.denial(Denial::Illegal(cause)),
            TreeError::TooManyMoves => self.phrase(Id::TreeTooManyMoves),
            TreeError::NoteTooLong => self.phrase(Id::TreeNoteTooLong),
            TreeError::TooManyNotes => self.phrase(Id::TreeTooManyNotes),
            TreeError::Damaged => self.phrase(Id::TreeDamaged),
        }
    }

    pub(crate) fn rules_fault(&self, fault: RulesError) -> Phrase<'_> {
        match fault {
            RulesError::Unreadable => self.phrase(Id::RulesUnreadable),
            RulesError::Size => self.phrase(Id::RulesSize),
            RulesError::InARow { longer_side } => self.phrase(Id::RulesInARow).with("count", longer_side),
            RulesError::MisereUltimate => self.phrase(Id::RulesMisereUltimate),
            RulesError::MisereVanishing => self.phrase(Id::RulesMisereVanishing),
            RulesError::VanishingSize => self.phrase(Id::RulesVanishingSize),
            RulesError::MisereGomoku => self.phrase(Id::RulesMisereGomoku),
            RulesError::GomokuSize => self.phrase(Id::RulesGomokuSize),
        }
    }
}
