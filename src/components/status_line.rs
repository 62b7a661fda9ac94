use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_text::Caption;

use super::button::Button;
use crate::page::use_page;
use crate::text::{SentenceText, words};

#[component]
pub(super) fn StatusLine() -> impl IntoView {
    let page = use_page();
    let sentence = page.select(|view| words().status(&view.status));
    let can_review = page.select(|view| view.controls.can_review);

    view! {
        <div class="status">
            <p role="status"><SentenceText sentence /></p>
            <Show when=move || can_review.get()>
                <Button label=Caption::Review class="pill" event=Event::Study(StudyEvent::Review) />
            </Show>
        </div>
    }
}
