use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::text::caption;

/// Radio buttons, side by side.
#[component]
pub(super) fn RadioGroup(legend: Caption, children: Children) -> impl IntoView {
    view! {
        <fieldset role="radiogroup" aria-label=caption(legend)>
            <legend>{caption(legend)}</legend>
            <div class="segments">{children()}</div>
        </fieldset>
    }
}
