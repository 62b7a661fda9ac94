use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::opened::OpenedEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// "Send your move", once a move is made in a shared game. It gives way to "Send again" only when the move has gone.
#[component]
pub(crate) fn SendMoveButton() -> impl IntoView {
    view! {
        <When holds=|view| view.opened().is_some_and(|opened| opened.can_send_move && !opened.is_move_sent)>
            <Button label=Caption::SendYourMove icon=Icon::Send class="primary send-move" event=Event::Opened(OpenedEvent::SendMove) />
        </When>
        <When holds=|view| view.opened().is_some_and(|opened| opened.is_move_sent)>
            <Button label=Caption::SendAgain icon=Icon::Tick class="quiet send-move" event=Event::Opened(OpenedEvent::SendMove) />
        </When>
    }
}
