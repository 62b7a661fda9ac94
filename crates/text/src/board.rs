//! The rules, and the names of cells.

use tictactoe_board::{CellView, CoachNote, Destination, LineKind, SmallBoardStatus, Step};
use tictactoe_engine::Value;
use tictactoe_game::{Rules, Variant};

use crate::Words;

impl Words {
    /// The aim of the game.
    pub fn goal(&self, rules: Rules) -> String {
        let id = match rules.variant() {
            Variant::Standard => "goal-standard",
            Variant::Misere => "goal-misere",
            Variant::Ultimate => "goal-ultimate",
            Variant::Vanishing => "goal-vanishing",
        };
        self.phrase(id).with("count", rules.in_a_row()).text()
    }

    /// What a newcomer needs to know besides the goal, if anything.
    pub fn how_to_play(&self, rules: Rules) -> Option<String> {
        match rules.variant() {
            Variant::Ultimate => Some(self.plain("how-to-play-ultimate")),
            Variant::Vanishing => Some(self.plain("how-to-play-vanishing")),
            Variant::Standard | Variant::Misere => None,
        }
    }

    /// What the coach says of a move.
    pub fn note(&self, note: CoachNote) -> String {
        match note {
            CoachNote::Proved(value) | CoachNote::Unmarked(value) => self.value(value),
            CoachNote::Estimate(percent) => self.phrase("cell-estimate").with("percent", percent).text(),
            CoachNote::Unrefuted => self.plain("cell-unrefuted"),
        }
    }

    /// What is proved about a move.
    pub fn value(&self, value: Value) -> String {
        let id = match value {
            Value::Win { .. } => "value-win",
            Value::Loss { .. } => "value-loss",
            Value::Draw => "value-tie",
            Value::Unknown => "value-unknown",
        };
        self.phrase(id).with("count", value.winners_moves()).text()
    }

    /// A cell's accessible name.
    pub fn cell(&self, view: &CellView) -> String {
        let parts = [
            Some(self.phrase("cell").at(view.cell).text()),
            Some(view.mark.map_or_else(|| self.plain("cell-empty"), |mark| mark.to_string())),
            view.line.map(|kind| match kind {
                LineKind::Winning => self.plain("cell-in-winning-line"),
                LineKind::Losing => self.plain("cell-in-losing-line"),
            }),
            view.is_advised.then(|| self.plain("cell-advised")),
            view.played.map(|_| self.plain("cell-played")),
            view.note.map(|note| self.note(note)),
        ];
        let steps = view.steps.iter().map(|Step { number, mark, .. }| {
            self.phrase("cell-step").with("number", number).with("mark", mark.to_string()).text()
        });
        let news = view.small_board.map(|news| self.small_board_news(news));
        let later = || Some(self.phrase("cell-vanishes-later").with("place", view.place_in_queue?).text());
        let fate = view.vanishes_next.then(|| self.plain("cell-vanishes-next")).or_else(later);
        Vec::from_iter(parts.into_iter().flatten().chain(steps).chain(news).chain(fate))
            .join(&self.plain("list-gap"))
    }

    fn small_board_news(&self, news: SmallBoardStatus) -> String {
        let phrase = match news {
            SmallBoardStatus::Won(board, mark) => {
                self.phrase("cell-board-won").on(board).with("mark", mark.to_string())
            }
            SmallBoardStatus::Tied(board) => self.phrase("cell-board-tied").on(board),
            SmallBoardStatus::Sends(Destination::Board(board)) => {
                self.phrase("cell-sends-to-board").on(board)
            }
            SmallBoardStatus::Sends(Destination::AnyOpenBoard) => self.phrase("cell-sends-anywhere"),
            SmallBoardStatus::EndsTheGame => self.phrase("cell-ends-game"),
        };
        phrase.text()
    }
}
