use leptos::prelude::*;
use tictactoe_controller::{Event, PageView};
use tictactoe_text::Caption;

use crate::components::icon::{DrawnIcon, Icon};
use crate::page::use_page;
use crate::text::caption;

/// Sends `event` when it is pressed.
#[component]
pub(crate) fn Button(
    label: Caption,
    icon: Icon,
    event: Event,
    #[prop(optional)] class: &'static str,
    /// It keeps the focus while this is false, so that a keyboard keeps its place.
    #[prop(default = |_| true)]
    enabled: fn(&PageView) -> bool,
    /// While this is false it steps back, and off the Tab key's path. It still holds its room.
    #[prop(default = |_| true)]
    applies: fn(&PageView) -> bool,
    /// For one that turns something on and off.
    #[prop(optional)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let page = use_page();
    let is_disabled = move || !page.view.with(enabled);
    let is_away = move || !page.view.with(applies);

    view! {
        <button
            type="button"
            class=class
            class:away=is_away
            tabindex=move || is_away().then_some("-1")
            aria-disabled=move || is_disabled().then_some("true")
            aria-pressed=move || pressed.map(|is_on| if is_on.get() { "true" } else { "false" })
            on:click=move |_| page.send(event.clone())
        >
            <DrawnIcon icon />
            <span prop:textContent=caption(label)></span>
        </button>
    }
}
