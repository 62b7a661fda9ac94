use leptos::prelude::*;
use tictactoe_controller::{Action, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Restart".
#[component]
pub(crate) fn RestartButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::Restart
            icon=Icon::Again
            class="quiet"
            event=Event::Action(Action::Restart)
            present=|view| view.controls().can_restart
        />
    }
}
