use leptos::prelude::*;
use tictactoe_controller::Event;

use super::page::use_page;

/// Sends `event` when it is chosen, even if it is checked already. An arrow key clicks it too.
#[component]
pub(crate) fn Radio(
    /// Must differ between two groups that are on the page together.
    group: &'static str,
    #[prop(into)] checked: Signal<bool>,
    event: Event,
    /// Its label.
    children: Children,
) -> impl IntoView {
    let page = use_page();

    view! {
        <label>
            <input type="radio" name=group prop:checked=checked on:click=move |_| page.send(event.clone()) />
            {children()}
        </label>
    }
}
