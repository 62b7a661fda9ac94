use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Change pieces", which opens "Game setup" from the options.
#[component]
pub(crate) fn ChangePiecesButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::ChangePieces
            icon=Icon::Pieces
            class="quiet"
            event=Event::Open(DialogKind::Setup)
        />
    }
}

/// "Change game", which opens it from the toolbar, on a screen that has no room for the options.
#[component]
pub(crate) fn ChangeGameButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::ChangeGame
            icon=Icon::Grid
            class="quiet narrow-only"
            event=Event::Open(DialogKind::Setup)
        />
    }
}
