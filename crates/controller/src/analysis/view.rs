//! What the analysis adds to the page.

use std::sync::Arc;

use super::advice::{Advisor, CoachView, EngineView, RetryView};
use super::board::{AnalysisBoard, AnalysisTab, BoardMode, EditorView, Mode, TreeEvent};
use super::document::RecordView;
use super::event::AnalysisEvent;
use super::moves::{MoveId, MoveRow, Step};
use super::panels::Panel;
use super::review::ReviewView;

/// The coach, the panels and the analysis board. A part that is `None` is not on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisView {
    /// Which controls apply.
    pub controls: AnalysisControls,
    /// Those of the analysis board.
    pub board: Option<BoardControls>,
    /// What the coach says besides its signs.
    pub coach: Option<CoachView>,
    /// The region "Moves".
    pub moves: Option<Arc<Vec<MoveRow>>>,
    /// Which of them is on show.
    pub current_move: MoveId,
    /// The engine's best lines.
    pub engine: Option<EngineView>,
    /// The review.
    pub review: Option<ReviewView>,
    /// "Edit position".
    pub editor: Option<EditorView>,
    /// What "Try again" says.
    pub retry: Option<RetryView>,
    /// What the game's record says.
    pub record: Option<RecordView>,
    /// Whether "How to play" is open.
    pub has_help: bool,
}

/// Which of the controls for looking over a game apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnalysisControls {
    /// "Coach".
    pub can_coach: bool,
    /// "Coach" is ticked.
    pub has_coach: bool,
    /// "Moves" has some to list, or a list to close.
    pub can_list_moves: bool,
    /// "Previous move".
    pub can_step_back: bool,
    /// "Next move".
    pub can_step_on: bool,
    /// "Play from here".
    pub can_play_from_here: bool,
    /// "Analyse".
    pub can_analyse: bool,
    /// "Review".
    pub can_review: bool,
}

/// How the analysis board stands, and which of its controls apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardControls {
    /// What the player is doing.
    pub mode: BoardMode,
    /// What is beside the board or, in practice, will be again.
    pub tab: AnalysisTab,
    /// "Return to play".
    pub has_game_beneath: bool,
    /// "Make main line".
    pub can_promote: bool,
    /// "Delete line".
    pub can_delete: bool,
    /// "Bring back".
    pub can_bring_back: bool,
    /// "Turn over".
    pub can_turn_over: bool,
    /// "Move numbers" is on.
    pub has_numbers: bool,
    /// "Edit position".
    pub can_edit: bool,
}

impl AnalysisView {
    /// Whether the moves or the editor are open, beside which the cards shrink to a line.
    pub const fn is_studying(&self) -> bool {
        self.moves.is_some() || self.editor.is_some()
    }

    /// Whether anything is open beside the board.
    pub const fn has_panel(&self) -> bool {
        self.is_studying() || self.has_help
    }
}

impl Advisor<'_> {
    pub(crate) fn view(&self) -> AnalysisView {
        let (board, panel, mode) = (self.board(), self.analysis.panels.open, self.analysis.mode());
        let has_moves =
            panel == Some(Panel::Moves) || matches!(mode, Some(BoardMode::Free | BoardMode::LookingBack));
        let controls = AnalysisControls {
            can_coach: self.can_coach,
            has_coach: self.has_coach,
            can_list_moves: self.session.plies() > 0 || has_moves,
            can_step_back: has_moves && self.allows(AnalysisEvent::Step(Step::Previous)),
            can_step_on: has_moves && self.allows(AnalysisEvent::Step(Step::Next)),
            can_play_from_here: self.allows(AnalysisEvent::PlayFromHere),
            can_analyse: board.is_none() && self.allows(AnalysisEvent::Open(AnalysisTab::Moves)),
            can_review: self.allows(AnalysisEvent::Open(AnalysisTab::Review)),
        };
        let editor = |board: &AnalysisBoard| {
            if let Mode::Editing(editor) = &board.mode { Some(editor.view()) } else { None }
        };
        AnalysisView {
            controls,
            board: board.map(|board| self.board_controls(board)),
            coach: self.coach_view(),
            moves: has_moves.then(|| match board {
                Some(_) => Arc::clone(&self.analysis.rows.rows),
                None => Arc::new(self.with_tree(&MoveRow::all)),
            }),
            current_move: MoveId::of(self.session.series().game().moves()),
            engine: self.engine_view(),
            review: self.review_view(),
            editor: board.and_then(editor),
            retry: self.retry_view(),
            record: board
                .filter(|board| board.is_free())
                .and_then(|board| board.analysis.record_view(&board.line)),
            has_help: matches!(panel, Some(Panel::Help(_))),
        }
    }

    fn board_controls(&self, board: &AnalysisBoard) -> BoardControls {
        BoardControls {
            mode: board.mode(),
            tab: board.tab,
            has_game_beneath: board.is_of_game_beneath,
            can_promote: board.allows_event(TreeEvent::Promote),
            can_delete: board.allows_event(TreeEvent::Delete),
            can_bring_back: board.allows_event(TreeEvent::BringBack),
            can_turn_over: board.allows_event(TreeEvent::TurnOver),
            has_numbers: board.analysis.has_numbers,
            can_edit: self.allows(AnalysisEvent::EditPosition),
        }
    }
}
