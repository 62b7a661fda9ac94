use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::text::caption;

#[component]
pub(super) fn Footer() -> impl IntoView {
    view! {
        <footer>
            <p>{caption(Caption::Footer)}</p>
        </footer>
    }
}
