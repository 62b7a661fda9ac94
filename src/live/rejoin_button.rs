use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::LiveEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// "Back to the live game", from the player's own game.
#[component]
pub(crate) fn RejoinButton() -> impl IntoView {
    view! {
        <When holds=|view| view.live().can_rejoin>
            <Button
                label=Caption::BackToLiveGame
                icon=Icon::Send
                class="quiet"
                event=Event::Live(LiveEvent::Rejoin)
            />
        </When>
    }
}
