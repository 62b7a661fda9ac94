use leptos::prelude::*;
use tictactoe_controller::play::SetupEvent;
use tictactoe_game::Mark;

use super::setup_state::{setup, setup_event};
use crate::board::{DrawnMark, ink};
use crate::ui::{DrawnIcon, Icon, use_page, words};

/// "Play as X", or "Play as O".
#[component]
pub(super) fn PieceButton(mark: Mark) -> impl IntoView {
    let page = use_page();
    let is_current = move || setup(page.view).is_some_and(|form| form.mark == mark);

    view! {
        <button
            type="button"
            class="piece"
            data-ink=ink(mark)
            aria-current=move || is_current().then_some("true")
            on:click=move |_| page.send(setup_event(SetupEvent::PlayAs(mark)))
        >
            <DrawnMark mark />
            <span><DrawnIcon icon=Icon::Play /><span prop:textContent=move || words().play_as(mark)></span></span>
            <DrawnIcon icon=Icon::Tick />
        </button>
    }
}
