use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::controls::{button, text, when};
use crate::browser::tasks::effect;
use crate::browser::{address, clipboard, focus};
use crate::state::Table;

const COPIED: &str = "Link copied. Whoever opens it sees this position.";
const NOT_COPIED: &str = "Copy the link below to share this position.";

/// The Share button and, if the clipboard is out of reach, the link to copy by hand.
#[component]
pub(super) fn Share(table: &'static Table) -> impl IntoView {
    let link = move || {
        let plies = table.shown.read().moves().len();
        address::with_fragment(Some(&table.series.read().practice_from(plies).link().to_string()))
    };
    let share = move || {
        let link = untrack(link);
        spawn_local(async move {
            let remark = if clipboard::copy(&link).await.is_ok() { COPIED } else { NOT_COPIED };
            table.remark.set(Some(remark.to_owned()));
        });
    };
    let field = move || {
        effect(|| focus::move_to("link"));
        view! { <input id="link" aria-label="Link" readonly value=text(link) /> }.into_any()
    };

    (button("Share", "quiet", share), when(move || table.remark.read().as_deref() == Some(NOT_COPIED), field))
}
