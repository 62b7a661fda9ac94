//! Looking over the game on show, whichever screen has it: the move list, the coach, Hint, "Why?" and Review.
//!
//! None of the last four keeps an answer. Each is read from one cache whenever it is shown, so they agree.

mod advice;
mod advisor;
mod batch;
mod coach;
mod event;
mod moves;
mod practice;
mod review;
mod state;
mod study;
mod view;

pub use self::advice::{Advice, Explanation};
pub(crate) use self::advisor::Advisor;
pub use self::coach::{CoachView, Legend, Standing};
pub use self::event::AnalysisEvent;
pub(crate) use self::event::AnalysisRequest;
pub use self::moves::{MoveEntry, Step};
pub use self::review::{GraphView, ReviewProgress, ReviewView, TurningPoint};
pub(crate) use self::state::AnalysisState;
pub use self::view::{AnalysisControls, AnalysisView};
