//! The Back button. It closes the top layer over the place on show or, if there is none, leaves that place.

use super::controller::Controller;
use super::dialog::{Dialog, DialogEvent};
use super::event::Event;
use super::features::ScreenKind;
use crate::analysis::{AnalysisEvent, BoardMode};
use crate::common::{HistoryEntry, PageEffect, Traversal};
use crate::puzzles::PuzzleEvent;

impl Controller {
    /// For each layer, from the lowest, the event that closes it. A screen with no address of its own is a layer.
    pub(super) fn layers(&self) -> Vec<Event> {
        let screen = self.features.screen_view();
        let mut panels = self.features.analysis.has_panel_on_each_screen();
        let mut panel =
            || panels.next().filter(|&is_open| is_open).map(|_| Event::Analysis(AnalysisEvent::Close));
        let own_panel = panel();
        let mut layers = match screen.kind {
            ScreenKind::Own => vec![own_panel],
            ScreenKind::Shared | ScreenKind::Live => vec![panel()],
            ScreenKind::Puzzle(_) => {
                let hide = Event::Puzzle(PuzzleEvent::ToggleSolution);
                vec![self.features.puzzles.is_showing_solution().then_some(hide), panel()]
            }
        };
        if let Some(mode) = self.features.analysis.mode() {
            let task =
                matches!(mode, BoardMode::Practice | BoardMode::Editing).then_some(AnalysisEvent::Resume);
            layers.extend([
                Some(Event::Analysis(AnalysisEvent::ReturnToPlay)),
                task.map(Event::Analysis),
                panel(),
            ]);
        }
        layers.push(
            self.dialog.as_ref().is_some_and(Dialog::is_layer).then_some(Event::Dialog(DialogEvent::Cancel)),
        );
        layers.into_iter().flatten().collect()
    }

    /// Follows the browser to `entry`.
    pub(super) fn traverse(&mut self, entry: HistoryEntry) {
        let traversal = self.cx.history.traverse(&entry);
        if traversal == Traversal::Away {
            return self.change_screen(|page| {
                let route = page.features.read_address(&entry.address);
                page.cx.history.arrive(entry, route.location());
                page.cx.effects.extend(page.cx.history.catch_up());
                page.return_to(route);
            });
        }
        // This entry may be from before the last moves of a shared game.
        self.cx.effects.push(self.cx.history.replace());
        match traversal {
            Traversal::Back => self.step_back(),
            Traversal::Forward => self.features.analysis.reopen(),
            Traversal::Stay | Traversal::Away => {}
        }
    }

    fn step_back(&mut self) {
        let layers = self.layers();
        // The entry that was left belonged to a layer that is closed already, so the press has yet to do anything.
        let Some(under_top) = layers.len().checked_sub(1) else {
            return self.cx.effects.push(PageEffect::GoBack);
        };
        for close in layers.into_iter().skip(under_top.min(self.cx.history.depth())).rev() {
            self.route(close);
            self.features.follow_screens();
        }
    }
}
