use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::LiveEvent;
use tictactoe_game::Seat;

use crate::ui::{PassageText, use_page, words};

/// "Continue as NAME", which a watcher sees on the card of a player who is away.
#[component]
pub(crate) fn ContinueButton(seat: Seat) -> impl IntoView {
    let page = use_page();

    view! {
        <Show when=move || page.view.live().game.is_some_and(|game| game.cards[seat].offers_seat)>
            <button type="button" class="continue" on:click=move |_| page.send(Event::Live(LiveEvent::ContinueAs(seat)))>
                <PassageText value=move || words().continue_as(&page.view.cards()[seat].name) />
            </button>
        </Show>
    }
}
