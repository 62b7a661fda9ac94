use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::settings::LanguageSelect;
use crate::ui::{caption, use_page};

/// The privacy note, and the choice of language.
#[component]
pub(super) fn Footer() -> impl IntoView {
    let has_relay = use_page().view.live().has_relay;

    view! {
        <footer>
            <p prop:textContent=caption(if has_relay { Caption::FooterWithRelay } else { Caption::Footer })></p>
            <LanguageSelect />
        </footer>
    }
}
