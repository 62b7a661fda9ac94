//! How a game is being looked over: the panel beside it, the position on show, and whether its review is running.
//!
//! It is part of the session, so each game has its own, and finds it again when the player comes back.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Moves,
    Review,
    Help,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Study {
    panel: Option<Panel>,
    /// How many moves are on show, if not all of them.
    looking_back: Option<usize>,
    pub(crate) is_review_stopped: bool,
    /// The review lists every turning point, and not just the first few.
    pub(crate) lists_all: bool,
}

impl Study {
    pub(crate) const fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub(crate) const fn looking_back(&self) -> Option<usize> {
        self.looking_back
    }

    pub(crate) const fn has_move_list(&self) -> bool {
        matches!(self.panel, Some(Panel::Moves | Panel::Review))
    }

    pub(crate) fn is_reviewing(&self) -> bool {
        self.panel == Some(Panel::Review) && !self.is_review_stopped
    }

    /// An earlier position stays on show for as long as a move list does.
    pub(crate) const fn show_panel(&mut self, panel: Option<Panel>) {
        self.panel = panel;
        if !self.has_move_list() {
            self.return_to_play();
        }
    }

    pub(crate) const fn start_review(&mut self) {
        self.show_panel(Some(Panel::Review));
        self.is_review_stopped = false;
    }

    /// Shows the position after `plies` of the `played` moves. It needs a panel, which has the button to come back.
    pub(crate) fn look_at(&mut self, plies: usize, played: usize) {
        if self.panel.is_some() {
            self.looking_back = Some(plies).filter(|&plies| plies < played);
        }
    }

    pub(crate) const fn return_to_play(&mut self) {
        self.looking_back = None;
    }

    /// The game has changed, so only the move list still applies, and the help if the rules are the same.
    pub(super) fn forget_game(&mut self, has_same_rules: bool) {
        let panel = self.panel.filter(|panel| match panel {
            Panel::Moves => true,
            Panel::Help => has_same_rules,
            Panel::Review => false,
        });
        *self = Self { panel, ..Self::default() };
    }
}
