use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::effects::focus;
use crate::ui::{caption, effect, use_page};

/// The link to copy by hand, when the clipboard is out of reach.
#[component]
pub(crate) fn LinkField() -> impl IntoView {
    let page = use_page();
    let link = move || page.view.controls().link.clone();
    effect(|| focus::move_to("link"));

    view! { <input id="link" dir="auto" aria-label=caption(Caption::Link) readonly value=link /> }
}
