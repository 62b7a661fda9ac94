use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::play::PlayEvent;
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
            event=Event::Play(PlayEvent::ResetScore)
            present=|view| view.play().is_some_and(|play| play.can_reset_score)
        />
    }
}
