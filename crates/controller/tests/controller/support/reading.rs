//! Reading what a tab shows, and what it has stored.

use tictactoe_controller::library::RecentView;
use tictactoe_controller::live::{GameListView, InvitationView, LiveNews, LiveStatus};
use tictactoe_controller::opened::OpenFormView;
use tictactoe_controller::play::SetupView;
use tictactoe_controller::puzzles::PuzzleState;
use tictactoe_controller::{
    DialogKind, DialogView, Discarded, Event, GameStatus, LinkFault, MyGamesView, NameView, PageView,
    PlayerName, Problem, Scope, StatusMessage, Storage,
};
use tictactoe_game::{Seat, Series};

use super::Tab;

impl Tab {
    pub fn view(&self) -> PageView {
        self.controller.view()
    }

    /// Opens "Recent games".
    pub fn recent(&mut self) -> RecentView {
        self.send(Event::Open(DialogKind::RecentGames));
        self.recent_dialog().unwrap()
    }

    pub fn plies(&self) -> usize {
        self.view().board.position.plies()
    }

    pub fn names(&self) -> [PlayerName; 2] {
        [Seat::Left, Seat::Right].map(|seat| self.view().cards[seat].name.clone())
    }

    pub fn score(&self) -> [u32; 3] {
        let score = self.view().score.unwrap();
        [score.tallies[Seat::Left].wins, score.ties, score.tallies[Seat::Right].wins]
    }

    pub fn status(&self) -> GameStatus {
        match self.view().status {
            StatusMessage::Game(status) | StatusMessage::Live(LiveStatus::Game(status, _)) => status,
            other => panic!("{other:?}"),
        }
    }

    pub fn live_status(&self) -> LiveStatus {
        match self.view().status {
            StatusMessage::Live(status) => status,
            other => panic!("{other:?}"),
        }
    }

    pub fn live_news(&self) -> Option<LiveNews> {
        if let LiveStatus::Game(_, news) = self.live_status() { news } else { None }
    }

    pub fn must_answer(&self) -> bool {
        self.view().live.game.is_some_and(|game| game.must_answer)
    }

    pub fn is_solved(&self) -> bool {
        self.view().puzzle.is_some_and(|puzzle| puzzle.state == PuzzleState::Solved)
    }

    pub fn setup_form(&self) -> Option<SetupView> {
        if let DialogView::Setup(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn name_form(&self) -> Option<NameView> {
        if let DialogView::Name(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn open_form(&self) -> Option<OpenFormView<LinkFault>> {
        if let DialogView::OpenGame(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn recent_dialog(&self) -> Option<RecentView> {
        if let DialogView::Recent(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn my_games_dialog(&self) -> Option<MyGamesView> {
        if let DialogView::MyGames(view) = self.view().dialog? { Some(view) } else { None }
    }

    /// The live games that "My games" would list.
    pub fn list(&self) -> GameListView {
        let mut twin = self.twin();
        twin.send(Event::Open(DialogKind::MyGames));
        twin.my_games_dialog().unwrap().live
    }

    pub fn invitation(&self) -> Option<InvitationView> {
        if let DialogView::Invitation(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn offer(&self) -> Option<Discarded> {
        self.status().undoable
    }

    pub fn problem(&self) -> Option<Problem> {
        self.view().alert.map(|alert| alert.problem)
    }

    pub fn stored(&self, key: &str) -> Option<String> {
        self.storage.read(Scope::Site, key)
    }

    pub fn saved(&self) -> Series {
        Series::from_json(&self.stored("tictactoe").unwrap()).unwrap()
    }
}
