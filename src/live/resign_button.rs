use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::LiveEvent;
use tictactoe_text::Caption;

use crate::ui::{ConfirmButton, Icon, When};

/// "Resign".
#[component]
pub(crate) fn ResignButton() -> impl IntoView {
    view! {
        <When holds=|view| view.live().game.is_some_and(|game| game.has_resign)>
            <ConfirmButton
                label=Caption::Resign
                icon=Icon::Flag
                event=Event::Live(LiveEvent::Resign)
                asking=|view| view.live().game.is_some_and(|game| game.is_resigning)
                enabled=|view| view.live().game.is_some_and(|game| game.can_resign)
            />
        </When>
    }
}
