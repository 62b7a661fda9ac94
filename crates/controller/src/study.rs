//! Looking over a game: the open panel, the position on show, and how the review is going.

use crate::{Step, StudyEvent};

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
    is_stopped: bool,
    /// The review lists every turning point, and not just the first few.
    lists_all: bool,
}

impl Study {
    pub(crate) const fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub(crate) const fn looking_back(&self) -> Option<usize> {
        self.looking_back
    }

    pub(crate) const fn lists_all(&self) -> bool {
        self.lists_all
    }

    /// `played` is the number of moves in the game.
    pub(crate) fn handle(&mut self, event: StudyEvent, played: usize) {
        match event {
            StudyEvent::ToggleMoves if self.panel != Some(Panel::Moves) => self.show(Some(Panel::Moves)),
            StudyEvent::ToggleHelp if self.panel != Some(Panel::Help) => self.show(Some(Panel::Help)),
            StudyEvent::ToggleMoves | StudyEvent::ToggleHelp | StudyEvent::Close => self.show(None),
            StudyEvent::Review => {
                self.show(Some(Panel::Review));
                self.is_stopped = false;
            }
            StudyEvent::StopReview => self.stop(),
            StudyEvent::ListAll => self.lists_all = true,
            // Only from a panel, because that is where the way back is.
            StudyEvent::LookAt(plies) if self.panel.is_some() => {
                self.looking_back = Some(plies).filter(|&plies| plies < played);
            }
            StudyEvent::Step(step) => self.handle(StudyEvent::LookAt(self.after(step, played)), played),
            StudyEvent::ReturnToPlay => self.looking_back = None,
            StudyEvent::LookAt(_) => {}
        }
    }

    /// How many moves would be on show after `step`.
    pub(crate) fn after(&self, step: Step, played: usize) -> usize {
        let shown = self.looking_back.unwrap_or(played);
        match step {
            Step::First => 0,
            Step::Previous => shown.saturating_sub(1),
            Step::Next => played.min(shown + 1),
            Step::Last => played,
        }
    }

    /// The game has changed, so only the move list still applies, and the help if the rules are the same.
    pub(crate) fn forget_game(&mut self, has_same_rules: bool) {
        let panel = self.panel.filter(|panel| match panel {
            Panel::Moves => true,
            Panel::Help => has_same_rules,
            Panel::Review => false,
        });
        *self = Self { panel, ..Self::default() };
    }

    pub(crate) fn is_reviewing(&self) -> bool {
        self.panel == Some(Panel::Review) && !self.is_stopped
    }

    pub(crate) const fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// The position on show stays for as long as a move list does.
    fn show(&mut self, panel: Option<Panel>) {
        self.panel = panel;
        self.looking_back.take_if(|_| !matches!(panel, Some(Panel::Moves | Panel::Review)));
    }
}
