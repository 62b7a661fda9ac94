use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// "Play again". In a live game it stays once it has been pressed, so that "Review" does not move.
#[component]
pub(crate) fn PlayAgainButton() -> impl IntoView {
    view! {
        <When holds=|view| view.controls.can_play_again || view.live.is_some()>
            <Button
                label=Caption::PlayAgain
                icon=Icon::Play
                class="primary main-action play-again"
                event=Event::PlayAgain
                enabled=|view| view.controls.can_play_again
            />
        </When>
    }
}
