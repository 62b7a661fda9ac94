use leptos::prelude::*;
use tictactoe_controller::{Event, FormEvent};
use tictactoe_game::Mark;

use crate::board::{DrawnMark, ink};
use crate::ui::{DrawnIcon, Icon, use_page, words};

/// "Play as X", or "Play as O".
#[component]
pub(super) fn PieceButton(mark: Mark) -> impl IntoView {
    let page = use_page();
    let is_current = move || page.view.read().setup.as_ref().is_some_and(|form| form.mark == mark);

    view! {
        <button
            type="button"
            class="piece"
            data-ink=ink(mark)
            aria-current=move || is_current().then_some("true")
            on:click=move |_| page.send(Event::Form(FormEvent::PlayAs(mark)))
        >
            <DrawnMark mark />
            <span><DrawnIcon icon=Icon::Play /><span prop:textContent=move || words().play_as(mark)></span></span>
            <DrawnIcon icon=Icon::Tick />
        </button>
    }
}
