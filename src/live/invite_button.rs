use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::LiveEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, caption};

/// "Invite a friend". It shows one word, and has the whole as its accessible name and its tooltip.
#[component]
pub(crate) fn InviteButton(class: &'static str) -> impl IntoView {
    view! {
        <Button
            label=Caption::Invite
            icon=Icon::Send
            class=class
            event=Event::Live(LiveEvent::Invite)
            present=|view| view.live().can_invite
            attr:aria-label=caption(Caption::InviteAFriend)
            attr:title=caption(Caption::InviteAFriend)
        />
    }
}
