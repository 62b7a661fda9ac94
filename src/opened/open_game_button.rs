use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// The button that opens "Open a game".
#[component]
pub(crate) fn OpenGameButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::OpenAGame
            icon=Icon::Folder
            class="quiet"
            event=Event::Open(DialogKind::OpenGame)
        />
    }
}
