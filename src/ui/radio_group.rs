use leptos::prelude::*;
use tictactoe_text::Caption;

use super::words::caption;

/// Radio buttons, side by side.
#[component]
pub(crate) fn RadioGroup(legend: Caption, class: &'static str, children: Children) -> impl IntoView {
    view! {
        <fieldset role="radiogroup" aria-label=caption(legend)>
            <legend prop:textContent=caption(legend)></legend>
            <div class=class>{children()}</div>
        </fieldset>
    }
}
