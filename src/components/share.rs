use leptos::prelude::*;
use tictactoe_game::Link;
use wasm_bindgen_futures::spawn_local;

use super::controls::{button, text, when};
use crate::browser::tasks::effect;
use crate::browser::{address, clipboard, focus};
use crate::state::Table;

/// The Share button and, if the clipboard is out of reach, the link to copy by hand.
#[component]
pub(super) fn Share(table: &'static Table) -> impl IntoView {
    let link = move || {
        let link = Link::new(table.shown.get(), table.series.read().link().first());
        address::link_to(&link.to_string())
    };
    let uncopied = RwSignal::new(String::new());
    let share = move || {
        let shared = untrack(link);
        spawn_local(async move {
            let is_copied = clipboard::copy(&shared).await.is_ok();
            // The browser may have asked for permission while the game went on.
            if shared == untrack(link) {
                let remark = if is_copied {
                    "Link copied. Whoever opens it sees this position."
                } else {
                    "Copy the link below to share this position."
                };
                table.remark.set(Some(remark.to_owned()));
                uncopied.set(if is_copied { String::new() } else { shared });
            }
        });
    };
    let field = move || {
        effect(|| focus::move_to("link"));
        view! { <input id="link" aria-label="Link" readonly value=text(link) /> }.into_any()
    };
    let is_to_copy = move || table.remark.get().is_some() && uncopied.get() == link();

    (button("Share", "quiet", share), when(is_to_copy, field))
}
