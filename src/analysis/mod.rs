//! The coach, "How to play", the moves, and the analysis board.

mod buttons;
mod coach_checkbox;
mod coach_line;
mod editor;
mod engine;
mod export;
mod help;
mod help_button;
mod kept_list;
mod keys;
mod move_list;
mod moves;
mod note_form;
mod panels;
mod record_notes;
mod retry_line;
mod review;
mod side_panel;
mod tabs;
mod tools;

pub(crate) use self::buttons::{AnalyseButton, MovesButton, ReviewButton};
pub(crate) use self::coach_checkbox::CoachCheckbox;
pub(crate) use self::coach_line::CoachLine;
pub(crate) use self::export::Export;
pub(crate) use self::help_button::HelpButton;
pub(crate) use self::kept_list::KeptAnalyses;
pub(crate) use self::note_form::NoteForm;
pub(crate) use self::panels::Panels;
pub(crate) use self::record_notes::{AssumedRuleButton, AssumedRuleChoice, RecordLine};
pub(crate) use self::retry_line::RetryLine;
pub(crate) use self::tools::{BoardTools, ResumeButton};
