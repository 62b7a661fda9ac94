//! How the game on one screen is being looked over: the panel beside it, and whether its review is running.

use tictactoe_game::Game;

use crate::common::GameSession;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panel {
    Moves,
    Review,
    Help,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Study {
    /// The game as it was when it was last on show.
    game: Option<Game>,
    panel: Option<Panel>,
    pub(super) is_review_stopped: bool,
    /// The review lists every turning point, and not just the first few.
    pub(super) lists_all: bool,
}

impl Study {
    pub(super) const fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub(super) const fn has_move_list(&self) -> bool {
        matches!(self.panel, Some(Panel::Moves | Panel::Review))
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.panel == Some(Panel::Review) && !self.is_review_stopped
    }

    /// If the game has changed, only the move list still applies, and the help if the rules are the same.
    pub(super) fn follow(&mut self, game: &Game) {
        if self.game.as_ref() == Some(game) {
            return;
        }
        let panel = self.panel.filter(|panel| match panel {
            Panel::Moves => true,
            Panel::Help => self.game.as_ref().is_some_and(|old| old.rules() == game.rules()),
            Panel::Review => false,
        });
        *self = Self { game: Some(game.clone()), panel, ..Self::default() };
    }

    /// An earlier position stays on show for as long as a move list does.
    pub(super) const fn show_panel(&mut self, panel: Option<Panel>, session: &mut GameSession) {
        self.panel = panel;
        if !self.has_move_list() {
            session.return_to_play();
        }
    }

    pub(super) const fn start_review(&mut self) {
        (self.panel, self.is_review_stopped) = (Some(Panel::Review), false);
    }

    /// An earlier position is shown only beside a panel, which has the button to come back.
    pub(super) fn look_at(&self, plies: usize, session: &mut GameSession) {
        if self.panel.is_some() {
            session.look_at(plies);
        }
    }
}
