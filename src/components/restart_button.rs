use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use super::controls::Button;
use super::icon::Icon;

#[component]
pub(super) fn RestartButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::Restart
            icon=Icon::Again
            class="quiet"
            event=Event::Restart
            enabled=|view| view.controls.can_restart
        />
    }
}
