use leptos::prelude::*;
use tictactoe_controller::{Event, LiveEvent};
use tictactoe_game::Seat;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, caption, use_page};

/// "Invite a friend". It shows one word, and has the whole as its accessible name and its tooltip.
#[component]
pub(crate) fn InviteButton(class: &'static str) -> impl IntoView {
    view! {
        <Button
            label=Caption::Invite
            icon=Icon::Send
            class=class
            event=Event::Live(LiveEvent::Invite)
            present=|view| view.controls.can_invite
            attr:aria-label=caption(Caption::InviteAFriend)
            attr:title=caption(Caption::InviteAFriend)
        />
    }
}

/// The same on a player's card, while that seat is free.
#[component]
pub(crate) fn CardInviteButton(seat: Seat) -> impl IntoView {
    let page = use_page();

    view! {
        <Show when=move || page.view.read().cards[seat].offers_invitation>
            <InviteButton class="invite" />
        </Show>
    }
}
