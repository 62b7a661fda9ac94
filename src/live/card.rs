//! What a live game adds to a player's card.

use leptos::prelude::*;
use tictactoe_controller::live::CardTag;
use tictactoe_game::Seat;

use crate::ui::{Keyed, use_page, words};
use crate::view::View;

/// The label on a player's card: "You", "Invited", "Online" or "Away".
#[component]
pub(crate) fn PresenceTag(seat: Seat) -> impl IntoView {
    let page = use_page();
    let tag = Memo::new(move |_| page.view.live().game?.cards[seat].tag);
    let label = |tag: CardTag| {
        let class = match tag {
            CardTag::You => "tag you",
            CardTag::Invited => "tag",
            CardTag::Here => "tag here",
            CardTag::Away => "tag gone",
        };
        view! { <span class=class>{words().card_tag(tag)}</span> }
    };

    view! {
        <Keyed key=Memo::new(move |_| tag.get().map(|tag| words().card_tag(tag)).unwrap_or_default())>
            {tag.get_untracked().map(label)}
        </Keyed>
    }
}

/// How far the player's move has come, while they wait for the reply.
pub(crate) fn delivery_note(view: View, seat: Seat) -> Option<String> {
    Some(words().delivery(view.live().game?.cards[seat].delivery?))
}
