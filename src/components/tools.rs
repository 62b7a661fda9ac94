use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_text::Caption;

use super::button::Button;
use super::checkbox::Checkbox;
use super::share::Share;
use crate::page::use_page;

/// The quiet row under the main buttons.
#[component]
pub(super) fn Tools() -> impl IntoView {
    let page = use_page();

    view! {
        <div class="tools">
            <Button
                label=Caption::Undo
                class="quiet"
                event=Event::Undo
                enabled=move || page.view.read().controls.can_undo
            />
            <Button
                label=Caption::Redo
                class="quiet"
                event=Event::Redo
                enabled=move || page.view.read().controls.can_redo
            />
            <Button
                label=Caption::Hint
                class="quiet"
                event=Event::Hint
                enabled=move || page.view.read().controls.can_hint
            />
            <Checkbox
                label=Caption::Coach
                checked=move || page.view.read().controls.has_coach
                on_toggle=move |is_on| page.send(Event::SetCoach(is_on))
            />
            <Button label=Caption::Moves class="quiet" event=Event::Study(StudyEvent::ToggleMoves) />
            <Share />
        </div>
    }
}
