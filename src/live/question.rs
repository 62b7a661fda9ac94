//! The friend's question, where the status cannot be seen to ask it.

use leptos::prelude::*;

use super::answer_buttons::AnswerButtons;
use super::proposal::AcceptButton;
use crate::ui::{PassageText, When, use_page, words};

/// For while the status says something else.
#[component]
pub(crate) fn QuestionLine() -> impl IntoView {
    let page = use_page();
    let question = move || page.view.displaced_question().map(|question| words().news_line(&question));

    view! {
        <When holds=|view| view.displaced_question().is_some()>
            <p aria-live="polite"><PassageText value=move || question().unwrap_or_default() /></p>
        </When>
    }
}

/// For while a dialog covers the page.
#[component]
pub(crate) fn QuestionInDialog() -> impl IntoView {
    let page = use_page();
    let question = move || Some(words().news_line(&page.view.live().question?));

    view! {
        <When holds=|view| view.live().question.is_some()>
            <div class="dialog-question">
                <p aria-live="polite"><PassageText value=move || question().unwrap_or_default() /></p>
                <AnswerButtons />
                <AcceptButton />
            </div>
        </When>
    }
}
