use leptos::prelude::*;

use crate::opened::EndPracticeButton;
use crate::ui::{Text, use_page, words};

/// Says that the game on show is not the player's own.
#[component]
pub(super) fn VisitNote() -> impl IntoView {
    let page = use_page();
    let visit = move || page.view.read().visit;

    view! {
        <p><Text value=move || visit().map(|visit| words().visit(visit)) /></p>
        <EndPracticeButton />
    }
}
