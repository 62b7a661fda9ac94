//! What to show. It is worked out afresh from the state after every event, so it is never out of date.

mod dialogs;
mod panels;
mod players;
mod status;

use tictactoe_board::BoardView;
use tictactoe_game::{Level, PerSeat, Seat};

pub use self::dialogs::{NamePurpose, NameView, SetupView};
pub use self::panels::{Finding, MoveEntry, ReviewProgress, ReviewView};
pub use self::players::{CardState, CardView, ScoreView, Tally};
use crate::mode::Mode;
use crate::sitting::Turn;
use crate::study::Panel;
use crate::{
    BoardChoice, Controller, DialogKind, Event, FormFault, Problem, Remark, StatusMessage, StudyEvent,
};

/// The whole page. A part that is `None` is not on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageView {
    /// The board.
    pub board: BoardView,
    /// The line under it.
    pub status: StatusMessage,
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

/// Which controls apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ControlsView {
    /// "Add player", "Change pieces" and "Reset score".
    pub can_arrange: bool,
    /// "Undo".
    pub can_undo: bool,
    /// "Redo".
    pub can_redo: bool,
    /// "Hint".
    pub can_hint: bool,
    /// "Review".
    pub can_review: bool,
    /// "Return to play".
    pub can_return_to_play: bool,
    /// "Coach" is ticked.
    pub has_coach: bool,
    /// The link to copy by hand, when the clipboard is out of reach.
    pub link: Option<String>,
}

/// The choices that are always within reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionsView {
    /// The computer's level, or `None` for two people.
    pub opponent: Option<Level>,
    /// The board, or the custom one that is being asked for.
    pub board: BoardChoice,
    /// "Resize".
    pub can_resize: bool,
}

/// The problem on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlertView {
    /// What it is.
    pub problem: Problem,
    /// "Reload" may mend it.
    pub can_reload: bool,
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
        let panel = sitting.study.panel();
        PageView {
            board: self.board_view(),
            status: self
                .moment
                .remark()
                .map_or_else(|| StatusMessage::Report(status::report(games)), StatusMessage::Remark),
            cards: PerSeat::new(CardView::of(games, Seat::Left), CardView::of(games, Seat::Right)),
            score,
            visit,
            controls: self.controls_view(),
            options: games.mode.permits().arranging.then(|| self.options_view()),
            moves: (panel == Some(Panel::Moves)).then(|| MoveEntry::all(sitting.series())),
            review: (panel == Some(Panel::Review)).then(|| ReviewView::of(sitting)),
            setup: self.form.as_ref().and_then(SetupView::of),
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

    fn controls_view(&self) -> ControlsView {
        let sitting = self.games.on_show();
        ControlsView {
            can_arrange: self.games.mode.permits().arranging,
            can_undo: self.games.allows(&Event::Undo),
            can_redo: self.games.allows(&Event::Redo),
            can_hint: self.games.allows(&Event::Hint),
            can_review: self.games.allows(&Event::Study(StudyEvent::Review))
                && sitting.study.panel() != Some(Panel::Review),
            can_return_to_play: sitting.turn() == Turn::LookingBack,
            has_coach: self.games.has_coach(),
            link: (self.moment.remark() == Some(Remark::CopyLinkByHand)).then(|| self.link_to_position()),
        }
    }

    fn options_view(&self) -> OptionsView {
        let settings = self.games.own.series().settings();
        let board = BoardChoice::of(settings.rules);
        let is_asking = self.form.as_ref().is_some_and(|form| form.kind == DialogKind::CustomBoard);
        OptionsView {
            opponent: settings.computer,
            board: if is_asking { BoardChoice::Custom } else { board },
            can_resize: board == BoardChoice::Custom,
        }
    }

    fn alert_view(&self) -> Option<AlertView> {
        let problem = self.moment.denial().map(Problem::Denial).or_else(|| self.notices.on_show())?;
        Some(AlertView { can_reload: problem == Problem::LinkNeedsUpdate, problem })
    }
}
