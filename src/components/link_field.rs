use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::focus;
use crate::page::use_page;
use crate::text::caption;

/// The link to copy by hand, when the clipboard is out of reach.
#[component]
pub(super) fn LinkField() -> impl IntoView {
    let page = use_page();
    let link = move || page.view.read().controls.link.clone();
    Effect::new(|| focus::move_to("link"));

    view! { <input id="link" dir="auto" aria-label=caption(Caption::Link) readonly value=link /> }
}
