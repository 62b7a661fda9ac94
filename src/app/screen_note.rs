use leptos::prelude::*;

use crate::opened::EndPracticeButton;
use crate::ui::{Text, use_page, words};

/// Says that the game on show is not the player's own.
#[component]
pub(super) fn ScreenNote() -> impl IntoView {
    let page = use_page();

    view! {
        <p><Text value=move || words().screen(page.view.screen()) /></p>
        <EndPracticeButton />
    }
}
