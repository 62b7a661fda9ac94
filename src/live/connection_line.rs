use leptos::prelude::*;

use crate::ui::{Text, use_page, words};

/// Says when a live game's moves cannot go. It stays in the page, so that a screen reader hears it change.
#[component]
pub(crate) fn ConnectionLine() -> impl IntoView {
    let page = use_page();
    let trouble = Memo::new(move |_| words().connectivity(page.view.live().game?.connectivity));

    view! {
        <p class="connection" class:troubled=move || trouble.read().is_some() aria-live="polite">
            <Text value=trouble />
        </p>
    }
}
