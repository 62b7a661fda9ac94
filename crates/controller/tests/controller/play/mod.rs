//! The player's own series.

mod computer;
mod dialogs;
mod endings;
pub mod gomoku_rules;
mod levels;
mod lone_player;
mod saving;
mod stored_undo;
mod undo;
mod vanishing;
