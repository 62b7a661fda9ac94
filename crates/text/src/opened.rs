//! Opening a game from a link, pasted text or a file.

use tictactoe_controller::PlayerName;
use tictactoe_controller::opened::{OpenFault, RecordView};
use tictactoe_game::{
    CellError, Import, MoveError, NotationError, PerSeat, Rules, Seat, SgfError, Side, StatedResult,
    StockName, WonBy,
};

use crate::Words;
use crate::common::{Id, Phrase};

impl Words {
    /// What "Open a game" accepts. A list of moves that names no board is read with `rules`.
    pub fn opening(&self, rules: Rules) -> String {
        self.phrase(Id::OpenAGameExplained).with("board", self.board_name(rules)).text()
    }

    /// What "Open a game" says while it waits for the worker.
    pub fn reading(&self) -> String {
        self.plain(Id::SgfReading)
    }

    /// The two lines for one of several games in a file, which are numbered from 1.
    pub fn listed_record(&self, number: usize, game: &Result<Import, NotationError>) -> [String; 2] {
        let untitled = || self.phrase(Id::RecordUntitled).with("number", number).text();
        let import = match game {
            Ok(import) => import,
            Err(fault) => return [untitled(), self.game_fault(fault).text()],
        };
        let name = |index: usize, seat| {
            import.players[index]
                .clone()
                .map_or(PlayerName::Stock(StockName::Player(seat)), PlayerName::Given)
        };
        let (names, game) = (PerSeat::new(name(0, Seat::Left), name(1, Seat::Right)), import.link.game());
        let players = self.phrase(Id::RecordPlayers).with("number", number);
        let players =
            players.with("name", self.name(&names[Seat::Left])).with("other", self.name(&names[Seat::Right]));
        let summary = self.phrase(Id::RecordSummary).with("board", self.board_name(game.rules()));
        let result =
            import.result.or(StatedResult::of(game)).map(|result| self.stated_result(result, &names));
        [
            if import.players == [None, None] { untitled() } else { players.text() },
            self.sentences([Some(summary.with("count", game.moves().len())), result]),
        ]
    }

    /// What a record says of its result, and which rule was assumed.
    pub fn record_notes(&self, RecordView { result, names, assumed_rule, .. }: &RecordView) -> String {
        self.sentences([
            result.map(|result| self.stated_result(result, names)),
            assumed_rule.map(|rule| self.phrase(Id::RecordRuleAssumed).with("rule", self.gomoku_rule(rule))),
        ])
    }

    fn sentences(&self, phrases: [Option<Phrase<'_>>; 2]) -> String {
        Vec::from_iter(phrases.into_iter().flatten().map(|phrase| phrase.text()))
            .join(&self.plain(Id::SentenceGap))
    }

    /// The first side is on the left.
    fn stated_result(&self, result: StatedResult, names: &PerSeat<PlayerName>) -> Phrase<'_> {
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
            OpenFault::NoReader => self.phrase(Id::SgfNoReader),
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
            NotationError::GameOnServer => self.phrase(Id::GameOnServer),
            NotationError::NotGomoku => self.phrase(Id::RulesGomokuSize),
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
