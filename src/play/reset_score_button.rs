use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Reset score", while there is something to reset.
#[component]
pub(crate) fn ResetScoreButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::ResetScore
            icon=Icon::Eraser
            class="quiet"
            event=Event::ResetScore
            present=|view| view.options.is_some_and(|options| options.can_reset_score)
        />
    }
}
