//! The labels of players and choices.

use tictactoe_controller::{BoardChoice, CardState, Delivery, Dimension, NamePurpose, PlayerName, VisitView};
use tictactoe_game::{Level, Mark, Rules, Seat, StockName};

use crate::Words;

impl Words {
    /// What a player is called.
    pub fn name(&self, name: &PlayerName) -> String {
        match name {
            PlayerName::Given(name) => name.clone(),
            PlayerName::Stock(StockName::Player(seat)) => self.seat(*seat),
            PlayerName::Stock(StockName::Computer) => self.plain("computer"),
            PlayerName::Stock(StockName::SpareComputer) => self.plain("spare-computer"),
            PlayerName::Stock(StockName::SparePlayer) => self.phrase("player").with("number", 3).text(),
        }
    }

    /// "Player 1" or "Player 2", whoever sits there.
    pub fn seat(&self, seat: Seat) -> String {
        self.phrase("player").with("number", if seat == Seat::Left { 1 } else { 2 }).text()
    }

    /// The line on a player's card.
    pub fn card_state(&self, state: CardState) -> String {
        self.plain(match state {
            CardState::YourTurn => "your-turn",
            CardState::Thinking => "thinking",
            CardState::TheirTurn => "their-turn",
            CardState::Moved(Delivery::Unsent) => "move-unsent",
            CardState::Moved(Delivery::Sent) => "move-sent",
            CardState::Moved(Delivery::Delivered) => "move-delivered",
            CardState::Winner => "winner",
            CardState::Tied => "tied",
        })
    }

    /// The score's heading.
    pub fn round(&self, number: u64) -> String {
        self.phrase("round").with("number", number).text()
    }

    /// What a number on the score card counts.
    pub fn wins_of(&self, name: &PlayerName) -> String {
        self.phrase("wins-of").with("name", self.name(name)).text()
    }

    /// What kind of game lies over the player's own.
    pub fn visit(&self, visit: VisitView) -> String {
        self.plain(match visit {
            VisitView::Shared => "visit-shared",
            VisitView::Live => "visit-live",
            VisitView::Daily => "visit-daily",
            VisitView::PracticeOnLive => "visit-practice-on-live",
            VisitView::Recent => "visit-recent",
            VisitView::PracticeOnRecent => "visit-practice-on-recent",
            VisitView::Practice => "visit-practice",
            VisitView::PracticeOnShared => "visit-practice-on-shared",
        })
    }

    /// A level of the computer's or, with `None`, two people.
    pub fn opponent(&self, level: Option<Level>) -> String {
        level.map_or_else(
            || self.plain("two-players"),
            |level| self.phrase("level").with("level", level.band().word()).text(),
        )
    }

    /// A level, on the computer's card.
    pub fn level(&self, level: Level) -> String {
        self.phrase("level-number").with("number", level.number()).text()
    }

    /// A level, as the value of the slider.
    pub fn level_value(&self, level: Level) -> String {
        let phrase = self.phrase("level-value").with("number", level.number());
        phrase.with("name", self.opponent(Some(level))).text()
    }

    /// The button that plays again at this level.
    pub fn try_level(&self, level: Level) -> String {
        self.phrase("try-level").with("number", level.number()).text()
    }

    /// An entry of "Board size".
    pub fn board_choice(&self, choice: BoardChoice) -> String {
        self.plain(match choice {
            BoardChoice::Classic => "board-classic",
            BoardChoice::Vanishing => "board-vanishing",
            BoardChoice::FourByFour => "board-four-by-four",
            BoardChoice::FiveByFive => "board-five-by-five",
            BoardChoice::Gomoku => "board-gomoku",
            BoardChoice::Ultimate => "board-ultimate",
            BoardChoice::Custom => "board-custom",
        })
    }

    /// Any board, by its name if it has one.
    pub fn board_name(&self, rules: Rules) -> String {
        let name = match BoardChoice::of(rules) {
            BoardChoice::Custom => {
                let size =
                    self.phrase("board-of-size").with("width", rules.width()).with("height", rules.height());
                size.with("count", rules.in_a_row()).text()
            }
            choice => self.board_choice(choice),
        };
        if rules.is_misere() { self.phrase("board-in-misere").with("board", name).text() } else { name }
    }

    /// A field of a custom board.
    pub fn dimension(&self, dimension: Dimension) -> String {
        self.plain(match dimension {
            Dimension::Width => "width",
            Dimension::Height => "height",
            Dimension::InARow => "in-a-row",
        })
    }

    /// The button that applies the setup.
    pub fn play_as(&self, mark: Mark) -> String {
        self.phrase("play-as").with("mark", mark.to_string()).text()
    }

    /// What giving a name will do.
    pub fn name_purpose(&self, purpose: NamePurpose) -> String {
        let phrase = match purpose {
            NamePurpose::Rename => self.phrase("naming-rename"),
            NamePurpose::LeftSeat => self.phrase("naming-left-seat"),
            NamePurpose::LeftSeatMidRound => self.phrase("naming-left-seat-mid-round"),
            NamePurpose::RightSeat(mark) => self.phrase("naming-right-seat").with("mark", mark.to_string()),
            NamePurpose::ComputersSeat(mark) => {
                self.phrase("naming-computers-seat").with("mark", mark.to_string())
            }
            NamePurpose::NewPair => self.phrase("naming-new-pair"),
        };
        phrase.text()
    }
}
