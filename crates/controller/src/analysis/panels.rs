//! The move list or the help, beside the game on each open screen.

use tictactoe_game::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panel {
    Moves,
    /// "How to play", for these rules.
    Help(Rules),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Panels {
    /// That of the screen on show.
    pub(super) open: Option<Panel>,
    /// Those of the screens beneath it, lowest first, which the player finds as they left them.
    covered: Vec<Option<Panel>>,
}

impl Panels {
    /// Is told how many screens lie over the lowest, whenever one has opened or closed.
    pub(super) fn follow_screens(&mut self, depth: usize) {
        while self.covered.len() < depth {
            self.cover();
        }
        if let Some(uncovered) = self.covered.drain(depth..).next() {
            self.open = uncovered;
        }
    }

    /// A screen opens over the one on show.
    pub(super) fn cover(&mut self) {
        self.covered.push(self.open.take());
    }

    /// The help for another game closes.
    pub(super) fn follow_rules(&mut self, rules: Rules) {
        self.open.take_if(|panel| matches!(panel, Panel::Help(old) if *old != rules));
    }

    pub(super) fn toggle(&mut self, panel: Panel) {
        self.open = (self.open != Some(panel)).then_some(panel);
    }

    /// Closes the panel of the screen that is just beneath the one on show.
    pub(super) fn close_covered(&mut self) {
        self.covered.last_mut().map(Option::take);
    }

    /// From the lowest screen to the one on show.
    pub(super) fn is_open_on_each(&self) -> impl Iterator<Item = bool> {
        self.covered.iter().chain([&self.open]).map(Option::is_some)
    }
}
