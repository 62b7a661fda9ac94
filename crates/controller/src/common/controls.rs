//! The controls that send an [`Action`]. None is offered unless the screen on show allows it.

use tictactoe_game::Level;

use super::feedback::Feedback;
use super::screen::{Action, Screen};

/// Which of the controls around the board apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ControlsView {
    /// "Undo".
    pub can_undo: bool,
    /// "Redo".
    pub can_redo: bool,
    /// "Hint".
    pub can_hint: bool,
    /// "Restart".
    pub can_restart: bool,
    /// "Play again".
    pub can_play_again: bool,
    /// Where the opponent may be chosen: the computer's level, or `None` for two people.
    pub opponent: Option<Option<Level>>,
    /// The link to copy by hand, when the clipboard is out of reach.
    pub link: Option<String>,
}

impl ControlsView {
    pub(crate) fn of(screen: &dyn Screen, feedback: &Feedback) -> Self {
        let opponent = screen.session().series().settings().computer;
        Self {
            can_undo: screen.allows(Action::Undo),
            can_redo: screen.allows(Action::Redo),
            can_hint: screen.allows(Action::Hint),
            can_restart: screen.allows(Action::Restart),
            can_play_again: screen.allows(Action::PlayAgain),
            opponent: screen.allows(Action::SetOpponent(opponent)).then_some(opponent),
            link: feedback.unsent(),
        }
    }
}
