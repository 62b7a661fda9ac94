use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use super::icon::{DrawnIcon, Icon};
use super::page::use_page;
use super::words::caption;
use crate::view::View;

/// A tool whose action cannot be undone, so that the controller asks for a second press. A double click is one press.
#[component]
pub(crate) fn ConfirmButton(
    label: Caption,
    icon: Icon,
    event: Event,
    /// It has had its first press.
    asking: fn(View) -> bool,
    #[prop(default = |_| true)] enabled: fn(View) -> bool,
) -> impl IntoView {
    let page = use_page();
    let press = move |click: web_sys::MouseEvent| {
        if click.detail() < 2 {
            page.send(event.clone());
        }
    };

    view! {
        <button
            type="button"
            class="quiet"
            aria-disabled=move || (!enabled(page.view)).then_some("true")
            aria-pressed=move || asking(page.view).then_some("true")
            on:click=press
        >
            <DrawnIcon icon />
            <span prop:textContent=caption(label)></span>
        </button>
    }
}
