//! The controller's view, in parts. Whatever reads a part is woken only when that part changes.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};
use tictactoe_board::BoardView;
use tictactoe_controller::analysis::{
    AnalysisControls, BoardControls, CoachView, EditorView, EngineView, MoveId, MoveRow, RecordView,
    RetryView, ReviewView,
};
use tictactoe_controller::live::{LiveNews, LiveView};
use tictactoe_controller::opened::OpenedView;
use tictactoe_controller::play::PlayView;
use tictactoe_controller::puzzles::PuzzleView;
use tictactoe_controller::settings::SettingsView;
use tictactoe_controller::{
    AlertView, CardView, ControlsView, DialogView, Ending, EndingView, LayoutView, PageView, ScoreView,
    ScreenView, StatusMessage,
};
use tictactoe_game::{Mark, PerSeat, Rules};

/// Declares each part as `name: Type = [where it is in PageView]`. A feature's parts begin with its name.
macro_rules! parts {
    ($($name:ident: $type:ty = [$($path:tt)+],)+) => {
        #[expect(non_camel_case_types, reason = "each is named after its method")]
        enum Part {
            $($name,)+
        }

        const PARTS: usize = [$(Part::$name),+].len();

        impl View {
            $(pub(crate) fn $name(self) -> $type {
                self.track(Part::$name);
                self.whole.read_value().$($path)+.clone()
            })+
        }

        fn changes(old: &PageView, new: &PageView) -> [bool; PARTS] {
            [$(old.$($path)+ != new.$($path)+),+]
        }
    };
}

parts! {
    screen: ScreenView = [screen],
    leads_to_review: bool = [leads_to_review],
    layout: LayoutView = [layout()],
    board: BoardView = [board],
    rules: Rules = [board.rules()],
    status: StatusMessage = [status],
    status_mark: Option<Mark> = [status_mark()],
    consolation: Option<Ending> = [consolation()],
    displaced_question: Option<LiveNews> = [displaced_question()],
    ending: Option<EndingView> = [ending],
    cards: PerSeat<CardView> = [cards],
    score: Option<ScoreView> = [score],
    controls: ControlsView = [controls],
    dialog: Option<DialogView> = [dialog],
    alert: Option<AlertView> = [alert],
    has_components: bool = [has_components],
    play: Option<PlayView> = [play],
    opened: Option<OpenedView> = [opened],
    live: LiveView = [live],
    puzzle: Option<PuzzleView> = [puzzle],
    analysis_controls: AnalysisControls = [analysis.controls],
    analysis_coach: Option<CoachView> = [analysis.coach],
    analysis_board: Option<BoardControls> = [analysis.board],
    analysis_moves: Option<Arc<Vec<MoveRow>>> = [analysis.moves],
    analysis_current_move: MoveId = [analysis.current_move],
    analysis_engine: Option<EngineView> = [analysis.engine],
    analysis_editor: Option<EditorView> = [analysis.editor],
    analysis_retry: Option<RetryView> = [analysis.retry],
    analysis_record: Option<RecordView> = [analysis.record],
    analysis_review: Option<ReviewView> = [analysis.review],
    analysis_has_moves: bool = [analysis.moves.is_some()],
    analysis_has_review: bool = [analysis.review.is_some()],
    analysis_has_help: bool = [analysis.has_help],
    analysis_is_studying: bool = [analysis.is_studying()],
    analysis_has_panel: bool = [analysis.has_panel()],
    settings: SettingsView = [settings],
}

#[derive(Clone, Copy)]
pub(crate) struct View {
    whole: StoredValue<PageView>,
    triggers: StoredValue<[ArcTrigger; PARTS]>,
}

impl View {
    pub(crate) fn new(view: PageView) -> Self {
        Self {
            whole: StoredValue::new(view),
            triggers: StoredValue::new(std::array::from_fn(|_| ArcTrigger::new())),
        }
    }

    pub(crate) fn set(self, view: PageView) {
        let changes = changes(&self.whole.read_value(), &view);
        self.whole.set_value(view);
        for (trigger, has_changed) in self.triggers.read_value().iter().zip(changes) {
            if has_changed {
                trigger.notify();
            }
        }
    }

    fn track(self, part: Part) {
        track_until_dropped(&self.triggers.read_value()[part as usize]);
    }
}

/// Leptos leaves a dropped reader subscribed, and so keeps its memory for as long as `source` does not change.
pub(crate) fn track_until_dropped(source: &(impl Track + ToAnySource)) {
    if let Some(reader) = Observer::get() {
        source.track();
        let source = source.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}
