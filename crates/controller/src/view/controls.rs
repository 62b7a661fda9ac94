//! The controls around the board. None is offered unless its event would be allowed.

use tictactoe_board::is_big;
use tictactoe_game::Level;

use crate::sitting::Turn;
use crate::study::Panel;
use crate::{BoardChoice, Controller, DialogKind, Event, LiveEvent, Step, StudyEvent};

/// Which controls apply.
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
    /// "Moves" has some to list, a list to close, or other games to lead to.
    pub can_list_moves: bool,
    /// "Previous move".
    pub can_step_back: bool,
    /// "Next move".
    pub can_step_on: bool,
    /// "Play from here".
    pub can_play_from_here: bool,
    /// The round has ended, whichever position is on show.
    pub is_over: bool,
    /// "Play again".
    pub can_play_again: bool,
    /// "Try level N".
    pub next_level: Option<Level>,
    /// "Review".
    pub can_review: bool,
    /// "Return to play".
    pub can_return_to_play: bool,
    /// "Send your move".
    pub can_send_move: bool,
    /// "Invite a friend".
    pub can_invite: bool,
    /// "Back to the live game", from the player's own.
    pub can_rejoin: bool,
    /// "Coach".
    pub can_coach: bool,
    /// "Coach" is ticked.
    pub has_coach: bool,
    /// "Sound" is ticked.
    pub has_sound: bool,
    /// The link to copy by hand, when the clipboard is out of reach.
    pub link: Option<String>,
}

/// The choices that arrange the player's own game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionsView {
    /// The board, or the custom one that is being asked for.
    pub board: BoardChoice,
    /// "Resize".
    pub can_resize: bool,
    /// "Reset score".
    pub can_reset_score: bool,
}

impl Controller {
    pub(super) fn controls_view(&self) -> ControlsView {
        let (games, sitting) = (&self.games, self.games.on_show());
        let can_study = |event: StudyEvent| games.allows(&Event::Study(event));
        ControlsView {
            can_undo: games.allows(&Event::Undo),
            can_redo: games.allows(&Event::Redo),
            can_hint: games.allows(&Event::Hint),
            can_list_moves: !sitting.series().game().moves().is_empty()
                || sitting.study.panel() == Some(Panel::Moves)
                || !self.store.history.value.is_empty()
                // Games of the big boards are the ones that people bring from elsewhere.
                || is_big(sitting.series().game().rules()),
            can_restart: games.allows(&Event::Restart),
            can_play_from_here: games.allows(&Event::PlayFromHere),
            is_over: sitting.series().outcome().is_some(),
            can_step_back: can_study(StudyEvent::Step(Step::Previous)),
            can_step_on: can_study(StudyEvent::Step(Step::Next)),
            can_play_again: games.allows(&Event::PlayAgain),
            next_level: games.next_level(),
            can_review: can_study(StudyEvent::Review) && sitting.study.panel() != Some(Panel::Review),
            can_return_to_play: sitting.turn() == Turn::LookingBack,
            can_send_move: games.allows(&Event::SendMove),
            can_invite: games.allows(&Event::Live(LiveEvent::Invite)),
            can_rejoin: games.allows(&Event::Live(LiveEvent::Rejoin))
                && self.store.live.value.offered(self.clock.time).is_some(),
            can_coach: games.allows(&Event::SetCoach(true)),
            has_coach: games.has_coach(),
            has_sound: self.store.preferences.value.sound,
            link: self.moment.unsent(),
        }
    }

    pub(super) fn options_view(&self) -> OptionsView {
        let settings = self.games.own.series().settings();
        let board = BoardChoice::of(settings.rules);
        let is_asking = self.form.as_ref().is_some_and(|form| form.kind == DialogKind::CustomBoard);
        OptionsView {
            board: if is_asking { BoardChoice::Custom } else { board },
            can_resize: board == BoardChoice::Custom,
            can_reset_score: self.games.allows(&Event::ResetScore),
        }
    }
}
