use leptos::prelude::*;
use tictactoe_text::Caption;

use super::icon::{DrawnIcon, Icon};
use super::words::caption;

/// A checkbox and its label, laid out like a quiet button.
#[component]
pub(crate) fn Checkbox(
    label: Caption,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into, optional)] disabled: Signal<bool>,
    #[prop(into)] on_toggle: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=checked
                prop:disabled=disabled
                on:change=move |event| on_toggle.run(event_target_checked(&event))
            />
            {icon.map(|icon| view! { <DrawnIcon icon /> })}
            <span prop:textContent=caption(label)></span>
        </label>
    }
}
