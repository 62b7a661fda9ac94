//! Opening a game from a link, pasted text or a file.

use tictactoe_controller::opened::OpenFault;
use tictactoe_game::{CellError, MoveError, NotationError, Rules};

use crate::Words;
use crate::common::{Id, Phrase};

impl Words {
    /// What "Open a game" accepts. A list of moves that names no board is read with `rules`.
    pub fn opening(&self, rules: Rules) -> String {
        self.phrase(Id::OpenAGameExplained).with("board", self.board_name(rules)).text()
    }

    pub(crate) fn open_form_fault<'a, Link>(
        &'a self,
        fault: &OpenFault<Link>,
        link_fault: impl FnOnce(&Link) -> Phrase<'a>,
    ) -> Phrase<'a> {
        match fault {
            OpenFault::Link(fault) => link_fault(fault),
            OpenFault::Game(fault) => self.game_fault(fault),
            OpenFault::NoGame => self.phrase(Id::GameEmpty),
            OpenFault::EmptyFile => self.phrase(Id::FileEmpty),
            OpenFault::UnreadableFile => self.phrase(Id::FileUnreadable),
        }
    }

    pub(crate) fn game_fault(&self, fault: &NotationError) -> Phrase<'_> {
        match fault {
            NotationError::TooLong => self.phrase(Id::LinkTooLong),
            NotationError::FirstMark => self.phrase(Id::LinkFirstMark),
            NotationError::Rules(fault) => self.rules_fault(*fault),
            NotationError::Cell { number, text, cause } => {
                let id = match cause {
                    CellError::OffBoard => Id::LinkOffBoard,
                    CellError::Unreadable => Id::LinkNotACell,
                };
                self.phrase(id).with("number", number).with("text", text.clone())
            }
            NotationError::Move { number, cell, cause } => {
                let phrase = match cause {
                    MoveError::GameOver => self.phrase(Id::LinkGameOver),
                    MoveError::OffBoard => self.phrase(Id::LinkOffBoard),
                    MoveError::Taken => self.phrase(Id::LinkTaken),
                    MoveError::WrongBoard(board) => self.phrase(Id::LinkWrongBoard).on(*board),
                    MoveError::ClosedBoard(board) => self.phrase(Id::LinkClosedBoard).on(*board),
                };
                phrase.with("number", number).with("text", cell.to_string())
            }
            NotationError::Ambiguous { first, second, .. } => {
                let [one, two] =
                    [first, second].map(|cell| format!("{},{}", cell.column() + 1, cell.row() + 1));
                let phrase = self.phrase(Id::LinkAmbiguous).with("numbers", format!("{one},{two}"));
                phrase.with("text", one).with("cells", format!("{first} {second}"))
            }
            NotationError::Misnumbered { number, text, .. } => {
                self.phrase(Id::LinkMisnumbered).with("number", number).with("text", text.clone())
            }
            NotationError::RecordTooBig { width, height, .. } => {
                self.phrase(Id::RecordTooBig).with("width", width).with("height", height)
            }
            NotationError::RecordLine { number, text, .. } => {
                self.phrase(Id::RecordLine).with("number", number).with("text", text.clone())
            }
            NotationError::RecordRule { rule, .. } => self.phrase(Id::RecordRule).with("rule", *rule),
            NotationError::Empty => self.phrase(Id::GameEmpty),
            // The page always supplies a board, so it never meets `NoBoard`.
            NotationError::NoGame | NotationError::NoBoard => self.phrase(Id::GameNotFound),
            NotationError::SeveralGames => self.phrase(Id::GameSeveral),
            NotationError::NotText => self.phrase(Id::GameNotText),
            NotationError::Format { format, .. } => self.phrase(Id::GameFormat).with("format", *format),
        }
    }
}
