use leptos::prelude::*;
use tictactoe_controller::{Action, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Hint".
#[component]
pub(crate) fn HintButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::Hint
            icon=Icon::Bulb
            class="quiet"
            event=Event::Action(Action::Hint)
            enabled=|view| view.controls().can_hint
        />
    }
}
