//! What to show. It is worked out afresh from the state after every event, so it is never out of date.

mod controls;
mod dialogs;
mod ending;
mod panels;
mod players;
mod status;

use tictactoe_board::BoardView;
use tictactoe_game::{Mark, PerSeat, Seat};

pub use self::controls::{ControlsView, OptionsView};
pub use self::dialogs::{NamePurpose, NameView, SetupView};
pub use self::ending::EndingView;
pub use self::panels::{Finding, MoveEntry, ReviewProgress, ReviewView};
pub use self::players::{CardState, CardView, ScoreView, Tally};
use crate::mode::Mode;
use crate::study::Panel;
use crate::{Controller, FormFault, Problem, StatusMessage};

/// The whole page. A part that is `None` is not on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageView {
    /// The board.
    pub board: BoardView,
    /// The line under it.
    pub status: StatusMessage,
    /// How the round ended.
    pub ending: Option<EndingView>,
    /// The players.
    pub cards: PerSeat<CardView>,
    /// The player's own score. A shared game has none.
    pub score: Option<ScoreView>,
    /// What lies over the player's own game.
    pub visit: Option<VisitView>,
    /// The buttons under the board.
    pub controls: ControlsView,
    /// The opponent and the board, where they may be changed.
    pub options: Option<OptionsView>,
    /// The move list: the empty board, and then the position after each move.
    pub moves: Option<Vec<MoveEntry>>,
    /// The review.
    pub review: Option<ReviewView>,
    /// Whether "How to play" is open.
    pub has_help: bool,
    /// "Game setup".
    pub setup: Option<SetupView>,
    /// "Add player" or "Rename".
    pub naming: Option<NameView>,
    /// Why the open dialog was refused.
    pub form_fault: Option<FormFault>,
    /// What else is wrong.
    pub alert: Option<AlertView>,
}

/// A game that is not the player's own, and so has a way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitView {
    /// A game from a link.
    Shared,
    /// Practice on the player's own game.
    Practice,
    /// Practice on a game from a link, which has a way back to that too.
    PracticeOnShared,
}

/// The problem on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlertView {
    /// What it is.
    pub problem: Problem,
    /// "Reload" may mend it.
    pub can_reload: bool,
}

impl PageView {
    /// Whether the move list, the review or the help is open.
    pub const fn has_panel(&self) -> bool {
        self.moves.is_some() || self.review.is_some() || self.has_help
    }

    /// The mark of the player whom the status is about: the one to move, or the winner.
    pub fn leading_mark(&self) -> Option<Mark> {
        let leads = |card: &&CardView| card.is_to_move() || card.state == Some(CardState::Winner);
        [&self.cards[Seat::Left], &self.cards[Seat::Right]].into_iter().find(leads).map(|card| card.mark)
    }
}

impl Controller {
    /// What to show now.
    pub fn view(&self) -> PageView {
        let (games, sitting) = (&self.games, self.games.on_show());
        let visit = match &games.mode {
            Mode::Own => None,
            Mode::Shared(_) => Some(VisitView::Shared),
            Mode::Practice(practice) => Some(match practice.beneath {
                Mode::Own | Mode::Practice(_) => VisitView::Practice,
                Mode::Shared(_) => VisitView::PracticeOnShared,
            }),
        };
        let score = match visit {
            None | Some(VisitView::Practice) => Some(ScoreView::of(games.own.series())),
            Some(VisitView::Shared | VisitView::PracticeOnShared) => None,
        };
        let (board, panel) = (self.board_view(), sitting.study.panel());
        PageView {
            status: status::status(games, &self.moment, &board),
            board,
            ending: self.ending_view(),
            cards: PerSeat::new(CardView::of(games, Seat::Left), CardView::of(games, Seat::Right)),
            score,
            visit,
            controls: self.controls_view(),
            options: games.mode.permits().arranging.then(|| self.options_view()),
            moves: (panel == Some(Panel::Moves)).then(|| MoveEntry::all(sitting.series())),
            review: (panel == Some(Panel::Review)).then(|| ReviewView::of(sitting)),
            has_help: panel == Some(Panel::Help),
            setup: self.form.as_ref().and_then(|form| SetupView::of(form, &games.own)),
            naming: self.form.as_ref().and_then(|form| NameView::of(form, &games.own)),
            form_fault: self.form.as_ref().and_then(|form| form.fault),
            alert: self.alert_view(),
        }
    }

    fn board_view(&self) -> BoardView {
        let sitting = self.games.on_show();
        BoardView {
            position: sitting.shown().position(),
            first: sitting.first_mark(),
            accepts_moves: sitting.is_persons_turn(),
            guidance: self.moment.guidance(self.games.has_coach()),
            flips: self.restarts,
        }
    }

    fn alert_view(&self) -> Option<AlertView> {
        let problem = self.moment.denial().map(Problem::Denial).or_else(|| self.notices.on_show())?;
        Some(AlertView { can_reload: problem == Problem::LinkNeedsUpdate, problem })
    }
}
