use leptos::prelude::*;

use super::controls::{button, text, when};
use crate::browser::focus;
use crate::state::Table;

/// Floats over the header, so that a problem moves nothing on the page.
#[component]
pub(super) fn Alert(table: &'static Table) -> impl IntoView {
    let message = move || table.refusal.get().or_else(|| table.notice.get());
    let dismiss = move || {
        let shown = if table.refusal.get().is_some() { table.refusal } else { table.notice };
        shown.set(None);
        focus::move_to_board();
    };
    let toast = move || {
        view! {
            <div class="toast">
                <p role="alert">{text(move || message().unwrap_or_default())}</p>
                {button("Dismiss", "quiet", dismiss)}
            </div>
        }
        .into_any()
    };
    when(move || message().is_some(), toast)
}
