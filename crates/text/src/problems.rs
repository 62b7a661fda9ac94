//! What is wrong, and what to do about it.

use std::error::Error;

use tictactoe_controller::{Denial, FormFault, LinkFault, Notice, Problem, RecordName, StorageTrouble};
use tictactoe_daily::DayError;
use tictactoe_game::{CellError, MoveError, NameError, NotationError, RulesError};

use crate::Words;
use crate::words::Phrase;

impl Words {
    /// The alert's message.
    pub fn problem(&self, problem: &Problem) -> String {
        let phrase = match problem {
            Problem::Denial(denial) => self.denial(*denial),
            Problem::Notice(Notice::Storage(trouble)) => self.storage_trouble(*trouble),
            Problem::Notice(Notice::BadLink(fault)) => {
                self.phrase("link-unreadable").with("cause", self.link_fault(fault).text())
            }
            Problem::Notice(Notice::NoSearchForMove) => self.phrase("no-search-for-move"),
            Problem::Notice(Notice::NoSearchForAdvice) => self.phrase("no-search-for-advice"),
            Problem::Notice(Notice::NoSearchForPuzzle) => self.phrase("no-search-for-puzzle"),
            Problem::Notice(Notice::MoveLeftOut(fault)) => {
                self.phrase("record-move-left-out").with("cause", self.game_fault(fault).text())
            }
            Problem::Notice(Notice::NewerFriend) => self.phrase("friend-is-newer"),
            Problem::Notice(Notice::NoLanguage) => self.phrase("no-language"),
            Problem::LinkNeedsUpdate => self.phrase("link-needs-update"),
        };
        phrase.text()
    }

    /// Why a dialog's draft is refused.
    pub fn form_fault(&self, fault: &FormFault) -> String {
        let phrase = match fault {
            FormFault::Name(NameError::Empty) => self.phrase("name-empty"),
            FormFault::Name(NameError::TooLong) => self.phrase("name-too-long"),
            FormFault::Name(NameError::Control) => self.phrase("name-control"),
            FormFault::Name(NameError::Taken) => self.phrase("name-taken"),
            FormFault::Rules(fault) => self.rules_fault(*fault),
            FormFault::Game(fault) => self.link_fault(fault),
            FormFault::NoGame => self.phrase("game-empty"),
            FormFault::EmptyFile => self.phrase("file-empty"),
            FormFault::UnreadableFile => self.phrase("file-unreadable"),
        };
        phrase.text()
    }

    /// What misère is or, given an obstacle, why it cannot be chosen.
    pub fn misere_note(&self, obstacle: Option<RulesError>) -> String {
        obstacle.map_or_else(|| self.phrase("misere-explained"), |fault| self.rules_fault(fault)).text()
    }

    fn storage_trouble(&self, trouble: StorageTrouble) -> Phrase<'_> {
        let (id, record) = match trouble {
            StorageTrouble::SetAside(record) => ("storage-set-aside", record),
            StorageTrouble::NoRoomToSetAside(record) => ("storage-no-room", record),
            StorageTrouble::Newer(record) => ("storage-newer", record),
            StorageTrouble::MadeRoom(count) => return self.phrase("storage-made-room").with("count", count),
            StorageTrouble::ShortenedUndo => return self.phrase("storage-shortened-undo"),
            StorageTrouble::CannotSave => return self.phrase("storage-cannot-save"),
        };
        let record = self.plain(match record {
            RecordName::Save => "stored-game",
            RecordName::UndoChain => "stored-undo",
            RecordName::History => "stored-history",
            RecordName::LiveGames => "stored-live",
            RecordName::Journal => "stored-daily",
            RecordName::Preferences => "stored-preferences",
            RecordName::Tab => "stored-tab",
        });
        self.phrase(id).with("record", record)
    }

    fn denial(&self, denial: Denial) -> Phrase<'_> {
        match denial {
            Denial::LookingBack => self.phrase("denied-looking-back"),
            Denial::ComputersTurn => self.phrase("denied-computers-turn"),
            Denial::FriendsTurn => self.phrase("denied-friends-turn"),
            Denial::NoSeat => self.phrase("denied-no-seat"),
            Denial::NotYetVanished => self.phrase("denied-not-yet-vanished"),
            Denial::Illegal(MoveError::GameOver) => self.phrase("denied-game-over"),
            Denial::Illegal(MoveError::OffBoard) => self.phrase("denied-off-board"),
            Denial::Illegal(MoveError::Taken) => self.phrase("denied-taken"),
            Denial::Illegal(MoveError::WrongBoard(board)) => self.phrase("denied-wrong-board").on(board),
            Denial::Illegal(MoveError::ClosedBoard(board)) => self.phrase("denied-closed-board").on(board),
        }
    }

    fn rules_fault(&self, fault: RulesError) -> Phrase<'_> {
        match fault {
            RulesError::Unreadable => self.phrase("rules-unreadable"),
            RulesError::Size => self.phrase("rules-size"),
            RulesError::InARow { longer_side } => self.phrase("rules-in-a-row").with("count", longer_side),
            RulesError::MisereUltimate => self.phrase("rules-misere-ultimate"),
            RulesError::MisereVanishing => self.phrase("rules-misere-vanishing"),
            RulesError::VanishingSize => self.phrase("rules-vanishing-size"),
        }
    }

    fn link_fault(&self, fault: &LinkFault) -> Phrase<'_> {
        match fault {
            LinkFault::Game(fault) => self.game_fault(fault),
            LinkFault::BadKey => self.phrase("link-bad-key"),
            LinkFault::NoRelay => self.phrase("link-no-relay"),
            LinkFault::Date(DayError::NoSuchMonth(month)) => {
                self.phrase("link-no-such-month").with("number", month)
            }
            LinkFault::Date(DayError::NoSuchDay(day)) => self.phrase("link-no-such-day").with("number", day),
            LinkFault::Date(DayError::Unreadable) => self.phrase("link-bad-date"),
            LinkFault::NotOutYet(day) => self.phrase("link-not-out-yet").with("date", day.to_string()),
        }
    }

    fn game_fault(&self, fault: &NotationError) -> Phrase<'_> {
        match fault {
            NotationError::TooLong => self.phrase("link-too-long"),
            NotationError::FirstMark => self.phrase("link-first-mark"),
            NotationError::Rules(fault) => self.rules_fault(*fault),
            NotationError::Cell { number, text, cause } => {
                let id = match cause {
                    CellError::OffBoard => "link-off-board",
                    CellError::Unreadable => "link-not-a-cell",
                };
                self.phrase(id).with("number", number).with("text", text.clone())
            }
            NotationError::Move { number, cell, cause } => {
                let phrase = match cause {
                    MoveError::GameOver => self.phrase("link-game-over"),
                    MoveError::OffBoard => self.phrase("link-off-board"),
                    MoveError::Taken => self.phrase("link-taken"),
                    MoveError::WrongBoard(board) => self.phrase("link-wrong-board").on(*board),
                    MoveError::ClosedBoard(board) => self.phrase("link-closed-board").on(*board),
                };
                phrase.with("number", number).with("text", cell.to_string())
            }
            NotationError::Ambiguous { first, second, .. } => {
                let [one, two] =
                    [first, second].map(|cell| format!("{},{}", cell.column() + 1, cell.row() + 1));
                let phrase = self.phrase("link-ambiguous").with("numbers", format!("{one},{two}"));
                phrase.with("text", one).with("cells", format!("{first} {second}"))
            }
            NotationError::Misnumbered { number, text, .. } => {
                self.phrase("link-misnumbered").with("number", number).with("text", text.clone())
            }
            NotationError::RecordTooBig { width, height, .. } => {
                self.phrase("record-too-big").with("width", width).with("height", height)
            }
            NotationError::RecordLine { number, text, .. } => {
                self.phrase("record-line").with("number", number).with("text", text.clone())
            }
            NotationError::RecordRule { rule, .. } => self.phrase("record-rule").with("rule", *rule),
            NotationError::NoGame => self.phrase("game-not-found"),
            NotationError::SeveralGames => self.phrase("game-several"),
            NotationError::NotText => self.phrase("game-not-text"),
            NotationError::Format { format, .. } => self.phrase("game-format").with("format", *format),
            NotationError::Empty | NotationError::NoBoard => self.other_fault(fault),
        }
    }

    /// For an error that the page never meets, and so has no message for.
    fn other_fault(&self, fault: &dyn Error) -> Phrase<'_> {
        self.phrase("other-fault").with("reason", fault.to_string())
    }
}
