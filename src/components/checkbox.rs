use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::text::caption;

#[component]
pub(super) fn Checkbox(
    label: Caption,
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
            {caption(label)}
        </label>
    }
}
