//! Opening a game from a link, pasted text or a file.

use tictactoe_controller::PlayerName;
use tictactoe_controller::opened::OpenFault;
use tictactoe_game::{Import, NotationError, PerSeat, Rules, Seat, StatedResult, StockName};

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
}
