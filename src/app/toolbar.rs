use leptos::prelude::*;

use super::on_demand::{OnDemand, Part};
use crate::analysis::{CoachCheckbox, MovesButton};
use crate::game::{HintButton, RedoButton, RestartButton, UndoButton};
use crate::live::{NameField, ProposeButton, ResignButton};
use crate::play::{AddPlayerButton, ChangeGameButton};
use crate::ui::{When, use_page};

/// The controls of the screen on show, under its board. Those that come and go during a round are at the
/// ends, where the room that they keep leaves no hole.
#[component]
pub(super) fn Toolbar() -> impl IntoView {
    let page = use_page();
    // On a narrow screen the player's own game has more to offer than fits, so these go to the menu.
    let study_class = move || if page.view.play().is_some() { "tool-group wide-only" } else { "tool-group" };

    view! {
        <div class="tools">
            <NameField />
            <When holds=|view| view.screen().is_analysis>
                <OnDemand part=Part::WayBack />
            </When>
            <When holds=|view| view.controls().has_undo>
                <UndoButton />
            </When>
            <When holds=|view| view.controls().has_hint>
                // It changes with each of a puzzle's hints, so that a double tap costs only one.
                <HintButton attr:data-given=move || Some(page.view.puzzle()?.cost?.hints.to_string()) />
            </When>
            <When holds=|view| view.analysis_controls().can_coach>
                <div class=study_class><CoachCheckbox /></div>
            </When>
            <When holds=|view| view.puzzle().is_some()>
                <OnDemand part=Part::PuzzleTools />
            </When>
            <When holds=|view| view.controls().has_restart>
                <RestartButton />
            </When>
            <ResignButton />
            <ProposeButton />
            <When holds=|view| view.play().is_some()>
                <AddPlayerButton />
                <ChangeGameButton />
            </When>
            <When holds=|view| view.controls().has_move_list>
                <div class=study_class><MovesButton /></div>
            </When>
            <When holds=|view| view.screen().is_analysis>
                <OnDemand part=Part::AnalysisTools />
            </When>
            <When holds=|view| view.controls().has_redo>
                <RedoButton />
            </When>
        </div>
    }
}
