use leptos::prelude::*;
use tictactoe_controller::{Event, FormEvent};
use tictactoe_game::Mark;

use crate::board::{DrawnMark, ink};
use crate::page::use_page;
use crate::text::words;

/// "Play as X", or "Play as O".
#[component]
pub(super) fn PieceButton(mark: Mark) -> impl IntoView {
    let page = use_page();

    view! {
        <button
            type="button"
            class="piece"
            data-ink=ink(mark)
            on:click=move |_| page.send(Event::Form(FormEvent::PlayAs(mark)))
        >
            <DrawnMark mark />
            {words().play_as(mark)}
        </button>
    }
}
