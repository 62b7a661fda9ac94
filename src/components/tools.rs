use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_text::Caption;

use super::controls::{Button, Checkbox};
use super::icon::Icon;
use super::restart_button::RestartButton;
use crate::page::use_page;

/// What is used during a round: three main tools, then the lesser ones.
#[component]
pub(super) fn Tools() -> impl IntoView {
    let page = use_page();

    view! {
        <div class="tools">
            <div>
                <Button
                    label=Caption::Undo
                    icon=Icon::Undo
                    class="main"
                    event=Event::Undo
                    enabled=|view| view.controls.can_undo
                />
                <Button
                    label=Caption::Hint
                    icon=Icon::Bulb
                    class="main"
                    event=Event::Hint
                    enabled=|view| view.controls.can_hint
                />
                <RestartButton />
                <Button
                    label=Caption::Redo
                    icon=Icon::Redo
                    class="quiet redo"
                    event=Event::Redo
                    enabled=|view| view.controls.can_redo
                    steps_back=true
                />
                <Checkbox
                    label=Caption::Coach
                    icon=Icon::Cap
                    checked=move || page.view.read().controls.has_coach
                    on_toggle=move |is_on| page.send(Event::SetCoach(is_on))
                />
                <Button label=Caption::Share icon=Icon::Share class="quiet" event=Event::Share />
                <Button
                    label=Caption::Moves
                    icon=Icon::List
                    class="quiet"
                    event=Event::Study(StudyEvent::ToggleMoves)
                    enabled=|view| view.controls.can_list_moves
                    steps_back=true
                />
            </div>
        </div>
    }
}
