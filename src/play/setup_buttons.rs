use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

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

/// "Change game", which opens it from beside the rule, on screens where the options are out of sight.
#[component]
pub(crate) fn ChangeGameButton() -> impl IntoView {
    view! {
        <When holds=|view| view.play().is_some()>
            <Button
                label=Caption::ChangeGame
                icon=Icon::Grid
                class="quiet shortcut"
                event=Event::Open(DialogKind::Setup)
            />
        </When>
    }
}
