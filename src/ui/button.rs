use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use super::icon::{DrawnIcon, Icon};
use super::page::use_page;
use super::words::caption;
use crate::view::View;

/// Sends `event` when it is pressed.
#[component]
pub(crate) fn Button(
    label: Caption,
    icon: Icon,
    event: Event,
    #[prop(optional)] class: &'static str,
    /// While this is false it is `aria-disabled`, which unlike `disabled` keeps the keyboard's focus.
    /// The controller ignores its event.
    #[prop(default = |_| true)]
    enabled: fn(View) -> bool,
    /// While this is false it is hidden but keeps its room, so that its neighbours do not move. If it
    /// has the keyboard's focus, it stays in sight, disabled, until the focus leaves.
    #[prop(default = |_| true)]
    present: fn(View) -> bool,
    /// For one that turns something on and off.
    #[prop(optional)]
    pressed: Option<Signal<bool>>,
    /// What follows its label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let page = use_page();
    let is_absent = move || !present(page.view);
    let is_disabled = move || is_absent() || !enabled(page.view);
    let press = move |_| {
        if present(page.view) {
            page.send(event.clone());
        }
    };

    view! {
        <button
            type="button"
            class=class
            class:absent=is_absent
            aria-disabled=move || is_disabled().then_some("true")
            aria-pressed=move || pressed.map(|is_on| if is_on.get() { "true" } else { "false" })
            on:click=press
        >
            <DrawnIcon icon />
            <span prop:textContent=caption(label)></span>
            {children.map(|children| children())}
        </button>
    }
}
