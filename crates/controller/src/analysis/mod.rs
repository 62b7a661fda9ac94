//! Looking over a game: the coach, Hint and "Why?" on any screen, and the analysis board, which opens over one.
//!
//! No advice, review or engine line keeps an answer. Each is read from one cache whenever it is shown, so they agree.

mod advice;
mod board;
mod document;
mod event;
mod export;
mod list;
mod moves;
mod note;
mod panels;
mod review;
mod state;
mod storage;
mod suspended;
mod view;

pub(crate) use self::advice::Advisor;
pub use self::advice::{
    Advice, CoachView, EngineLine, EngineProgress, EngineView, Explanation, Legend, RetryView, Standing,
};
pub use self::board::{AnalysisTab, BoardMode, EditorEvent, EditorView, TreeEvent};
pub use self::document::RecordView;
pub use self::event::AnalysisEvent;
pub(crate) use self::event::Beneath;
pub(crate) use self::export::ExportDialog;
pub use self::export::{ExportEvent, ExportStatus, ExportView};
pub(crate) use self::list::AnalysisList;
pub use self::list::{AnalysisListEvent, AnalysisListView, AnalysisRow};
pub use self::moves::{MoveEntry, MoveId, MoveRow, Step};
pub(crate) use self::note::NoteForm;
pub use self::note::{NoteEvent, NoteView};
pub use self::review::{GraphView, ReviewProgress, ReviewView, TurningPoint};
pub(crate) use self::state::{AnalysisRequest, AnalysisState};
pub use self::view::{AnalysisControls, AnalysisView, BoardControls};
