use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::LiveEvent;
use tictactoe_text::Caption;

use crate::ui::{DrawnIcon, Icon, When, caption, use_page};

/// "Resign". It cannot be undone, so it has to be pressed twice.
#[component]
pub(crate) fn ResignButton() -> impl IntoView {
    let page = use_page();
    let live = move || page.view.live().game;
    let resign = move |event: web_sys::MouseEvent| {
        // A double click is one press.
        if event.detail() < 2 {
            page.send(Event::Live(LiveEvent::Resign));
        }
    };

    view! {
        <When holds=|view| view.live().game.is_some_and(|game| game.has_resign)>
            <button
                type="button"
                class="quiet"
                aria-disabled=move || live().is_none_or(|live| !live.can_resign).then_some("true")
                aria-pressed=move || live().is_some_and(|live| live.is_resigning).then_some("true")
                on:click=resign
            >
                <DrawnIcon icon=Icon::Flag />
                <span prop:textContent=caption(Caption::Resign)></span>
            </button>
        </When>
    }
}
