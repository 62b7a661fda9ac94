//! What a record says of its game, and why a game cannot be read.

use tictactoe_controller::PlayerName;
use tictactoe_game::{
    CellError, MoveError, NotationError, PerSeat, Seat, SgfError, Side, StatedResult, WonBy,
};

use super::{Id, Phrase};
use crate::Words;

impl Words {
    pub(crate) fn sentences(&self, phrases: [Option<Phrase<'_>>; 2]) -> String {
        self.run_on(phrases.map(|phrase| phrase.map(|phrase| phrase.text())))
    }

    /// The first side is on the left.
    pub(crate) fn stated_result(&self, result: StatedResult, names: &PerSeat<PlayerName>) -> Phrase<'_> {
        let StatedResult::Won { winner, by } = result else { return self.phrase(Id::RecordTied) };
        let by = match by {
            Some(WonBy::Resignation) => "resignation",
            Some(WonBy::Time) => "time",
            Some(WonBy::Forfeit) => "forfeit",
            None => "other",
        };
        let name = &names[if winner == Side::First { Seat::Left } else { Seat::Right }];
        self.phrase(Id::RecordWon).with("name", self.name(name)).with("by", by)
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
                    MoveError::Forbidden(foul) => self.phrase(Id::LinkForbidden).for_foul(*foul),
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
            NotationError::Sgf(SgfError::Damaged) => self.phrase(Id::SgfDamaged),
            NotationError::Sgf(SgfError::OtherGame) => self.phrase(Id::SgfOtherGame),
            NotationError::Sgf(SgfError::Setup) => self.phrase(Id::SgfSetup),
            NotationError::Sgf(SgfError::OutOfTurn(number)) => {
                self.phrase(Id::SgfOutOfTurn).with("number", number)
            }
            NotationError::Sgf(SgfError::TooDeep) => self.phrase(Id::SgfTooDeep),
            NotationError::SetupForm => self.phrase(Id::SetupForm),
            NotationError::SetupCell { text, .. } => self.phrase(Id::SetupCell).with("text", text.clone()),
            NotationError::Setup(fault) => self.position_fault(*fault),
            NotationError::Tree(fault) => self.tree_fault(*fault),
            NotationError::GameOnServer => self.phrase(Id::GameOnServer),
            // The page writes no Piskvork record.
            NotationError::NotGomoku | NotationError::PiskvorkSetup => self.phrase(Id::RulesGomokuSize),
            NotationError::FileTooLong => self.phrase(Id::GameTooLong),
            NotationError::Empty => self.phrase(Id::GameEmpty),
            // The page always supplies a board, so it never meets `NoBoard`.
            NotationError::NoGame | NotationError::NoBoard => self.phrase(Id::GameNotFound),
            NotationError::SeveralGames => self.phrase(Id::GameSeveral),
            NotationError::NotText => self.phrase(Id::GameNotText),
            NotationError::Format { format, .. } => self.phrase(Id::GameFormat).with("format", *format),
        }
    }
}
