use leptos::prelude::*;
use tictactoe_board::is_touch;
use tictactoe_controller::{Event, LiveEvent};
use tictactoe_text::Caption;

use super::icon::{DrawnIcon, Icon};
use crate::page::use_page;
use crate::text::caption;

/// Nothing brings back a round that was given up, so a finger has to tap it twice.
#[component]
pub(super) fn ResignButton() -> impl IntoView {
    let page = use_page();
    let live = move || page.view.read().live;
    let is_finger = StoredValue::new(false);
    let resign = move |event: web_sys::MouseEvent| {
        page.send(Event::Live(LiveEvent::Resign { is_rough: event.detail() > 0 && is_finger.get_value() }));
    };

    view! {
        <button
            type="button"
            class="quiet"
            aria-disabled=move || live().is_none_or(|live| !live.can_resign).then_some("true")
            aria-pressed=move || live().is_some_and(|live| live.is_resigning).then_some("true")
            on:pointerdown=move |event| is_finger.set_value(is_touch(&event.pointer_type()))
            on:click=resign
        >
            <DrawnIcon icon=Icon::Flag />
            <span prop:textContent=caption(Caption::Resign)></span>
        </button>
    }
}
