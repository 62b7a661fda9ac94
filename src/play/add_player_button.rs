use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Add player", which opens the name form.
#[component]
pub(crate) fn AddPlayerButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::AddPlayer
            icon=Icon::AddPlayer
            class="quiet"
            event=Event::Open(DialogKind::AddPlayer)
        />
    }
}
