use leptos::prelude::*;
use tictactoe_controller::{Event, LiveEvent};
use tictactoe_text::Caption;

use super::controls::Button;
use super::icon::Icon;
use crate::text::caption;

/// Wherever it stands there is room for one word, so its full name is heard, and shown under the pointer.
#[component]
pub(super) fn InviteButton(class: &'static str) -> impl IntoView {
    view! {
        <Button
            label=Caption::Invite
            icon=Icon::Send
            class=class
            event=Event::Live(LiveEvent::Invite)
            applies=|view| view.controls.can_invite
            attr:aria-label=caption(Caption::InviteAFriend)
            attr:title=caption(Caption::InviteAFriend)
        />
    }
}
