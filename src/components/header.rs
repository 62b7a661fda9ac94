use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::text::caption;

#[component]
pub(super) fn Header() -> impl IntoView {
    view! {
        <header>
            <h1>{caption(Caption::Title)}</h1>
        </header>
    }
}
