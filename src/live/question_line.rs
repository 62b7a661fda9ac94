use leptos::prelude::*;

use crate::ui::{PassageText, When, use_page, words};

/// The friend's question, which stays in sight while the status says something else.
#[component]
pub(crate) fn QuestionLine() -> impl IntoView {
    let page = use_page();
    let question = move || page.view.displaced_question().map(|question| words().live_question(&question));

    view! {
        <When holds=|view| view.displaced_question().is_some()>
            <p aria-live="polite"><PassageText value=move || question().unwrap_or_default() /></p>
        </When>
    }
}
