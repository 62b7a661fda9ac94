use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use crate::page::use_page;
use crate::text::caption;

/// Sends `event` when it is pressed.
#[component]
pub(super) fn Button(
    label: Caption,
    event: Event,
    #[prop(optional)] class: &'static str,
    /// It stays focusable while this is false, so that a keyboard keeps its place.
    #[prop(into, default = true.into())]
    enabled: Signal<bool>,
) -> impl IntoView {
    let page = use_page();

    view! {
        <button
            type="button"
            class=class
            aria-disabled=move || (!enabled.get()).then_some("true")
            on:click=move |_| page.send(event.clone())
        >
            {caption(label)}
        </button>
    }
}
