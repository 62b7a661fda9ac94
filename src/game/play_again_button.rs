use leptos::prelude::*;
use tictactoe_controller::{Action, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// "Play again".
#[component]
pub(crate) fn PlayAgainButton() -> impl IntoView {
    view! {
        <When holds=|view| view.controls().has_play_again>
            <Button
                label=Caption::PlayAgain
                icon=Icon::Play
                class="primary main-action play-again"
                event=Event::Action(Action::PlayAgain)
                enabled=|view| view.controls().can_play_again
            />
        </When>
    }
}
