use leptos::prelude::*;
use tictactoe_text::Caption;

use super::language_select::LanguageSelect;
use crate::page::use_page;
use crate::text::caption;

#[component]
pub(super) fn Footer() -> impl IntoView {
    let has_relay = use_page().view.read_untracked().has_relay;

    view! {
        <footer>
            <p prop:textContent=caption(if has_relay { Caption::FooterWithRelay } else { Caption::Footer })></p>
            <LanguageSelect />
        </footer>
    }
}
