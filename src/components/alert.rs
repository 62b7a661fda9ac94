use leptos::prelude::*;

use super::controls::{button, text, when};
use crate::browser::{address, focus};
use crate::state::Table;

/// Floats over the header, so that a problem moves nothing on the page.
#[component]
pub(super) fn Alert(table: &'static Table) -> impl IntoView {
    // A memo, so that a screen reader hears a message once.
    let message = Memo::new(move |_| table.refusal.get().or_else(|| table.notices.read().words()));
    let offers_reload = move || table.refusal.read().is_none() && table.notices.read().offers_reload();
    let dismiss = move || {
        if table.refusal.write().take().is_none() {
            table.notices.write().dismiss();
        }
        focus::move_to_board();
    };
    let toast = move || {
        view! {
            <div class="toast">
                <p role="alert">{text(move || message.get().unwrap_or_default())}</p>
                {when(offers_reload, || button("Reload", "pill", address::reload))}
                {button("Dismiss", "quiet", dismiss)}
            </div>
        }
        .into_any()
    };
    when(move || message.read().is_some(), toast)
}
