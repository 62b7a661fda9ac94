use leptos::prelude::*;
use tictactoe_controller::{Event, Step, StudyEvent};
use tictactoe_text::Caption;

use super::move_list::{MoveList, step_by_key};
use super::other_games::OtherGames;
use super::side_panel::SidePanel;
use crate::components::controls::Button;
use crate::components::icon::Icon;
use crate::components::when::When;
use crate::page::use_page;

/// The move list, as a panel of its own.
#[component]
pub(crate) fn Moves() -> impl IntoView {
    let page = use_page();

    view! {
        <SidePanel title=Caption::Moves on:keydown=move |event| step_by_key(page, &event, Step::of_key)>
            <div class="move-sheet">
                <MoveList />
                <div class="onward">
                    // A finished round has this button already, beside "Play again".
                    <When holds=|view| !view.has_ways_on()>
                        <Button
                            label=Caption::Review
                            icon=Icon::Lens
                            class="quiet"
                            event=Event::Study(StudyEvent::Review)
                            enabled=|view| view.controls.can_review
                        />
                    </When>
                    <OtherGames />
                </div>
            </div>
        </SidePanel>
    }
}
