use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::LiveEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Invite a friend".
#[component]
pub(crate) fn InviteButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::InviteAFriend
            icon=Icon::Send
            class="quiet"
            event=Event::Live(LiveEvent::Invite)
            present=|view| view.live().can_invite
        />
    }
}
