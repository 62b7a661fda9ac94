use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::page::use_page;
use crate::text::caption;

#[component]
pub(super) fn Footer() -> impl IntoView {
    let has_relay = use_page().view.read_untracked().has_relay;

    view! {
        <footer>
            <p>{caption(if has_relay { Caption::FooterWithRelay } else { Caption::Footer })}</p>
        </footer>
    }
}
