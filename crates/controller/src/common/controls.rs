//! The controls that every screen has.

use tictactoe_game::Level;

/// Which of the controls around the board are there (`has_`), and which of them would work (`can_`).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ControlsView {
    /// There is a game to show. Without one, as while it loads, there is only the status to read.
    pub has_game: bool,
    /// "Undo" has a place.
    pub has_undo: bool,
    /// "Undo".
    pub can_undo: bool,
    /// "Redo" has a place.
    pub has_redo: bool,
    /// "Redo".
    pub can_redo: bool,
    /// "Hint" has a place.
    pub has_hint: bool,
    /// "Hint".
    pub can_hint: bool,
    /// "Restart" has a place.
    pub has_restart: bool,
    /// "Restart".
    pub can_restart: bool,
    /// "Share".
    pub can_share: bool,
    /// "Moves" has a place.
    pub has_move_list: bool,
    /// The usual buttons that follow a round, such as "Review", are there.
    pub has_round_end_buttons: bool,
    /// "Play again" is among them.
    pub has_play_again: bool,
    /// "Play again".
    pub can_play_again: bool,
    /// The screen has buttons of its own where the rule would be.
    pub has_own_prompt: bool,
    /// Where the opponent may be chosen: the computer's level, or `None` for two people.
    pub opponent: Option<Option<Level>>,
    /// The link to copy by hand, when the clipboard is out of reach.
    pub link: Option<String>,
}
