//! "Recent games", and "Open a game".

use tictactoe_controller::{LevelRecord, RecentGame};
use tictactoe_game::{Level, Rules, Seat};

use crate::{Passage, Weight, Words};

impl Words {
    /// Who played, and how it ended.
    pub fn result(&self, RecentGame { names, winner, .. }: &RecentGame) -> Passage {
        let (id, seat) = winner.map_or(("recent-tied", Seat::Left), |(seat, _)| ("recent-won", seat));
        let phrase = self.phrase(id).with("name", self.set_apart(&names[seat]));
        self.passage([(Weight::Plain, phrase.with("other", self.set_apart(&names[!seat])).text())])
    }

    /// A board, with the computer's level if it played.
    pub fn contest(&self, rules: Rules, level: Option<Level>) -> String {
        let board = self.board_name(rules);
        match level {
            Some(level) => {
                self.phrase("recent-at-level").with("board", board).with("number", level.number()).text()
            }
            None => board,
        }
    }

    /// How the rounds against one level went.
    pub fn record(&self, LevelRecord { results: [won, tied, lost], .. }: LevelRecord) -> String {
        self.phrase("record").with("won", won).with("tied", tied).with("lost", lost).text()
    }

    /// What can be opened, given the board for moves that come with none.
    pub fn opening(&self, rules: Rules) -> String {
        self.phrase("opening-explained").with("board", self.board_name(rules)).text()
    }
}
