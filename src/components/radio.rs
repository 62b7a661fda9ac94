use leptos::prelude::*;
use tictactoe_controller::Event;

use crate::page::use_page;

/// Sends `event` when it is chosen.
#[component]
pub(super) fn Radio(
    /// Must differ between two groups that are on the page together.
    group: &'static str,
    label: String,
    #[prop(into)] checked: Signal<bool>,
    event: Event,
) -> impl IntoView {
    let page = use_page();

    view! {
        <label>
            <input type="radio" name=group prop:checked=checked on:change=move |_| page.send(event.clone()) />
            {label}
        </label>
    }
}
