use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_text::Caption;

use super::button::Button;
use crate::page::use_page;
use crate::text::{SentenceText, words};

#[component]
pub(super) fn StatusLine() -> impl IntoView {
    let page = use_page();

    view! {
        <div class="status">
            <p role="status"><SentenceText value=move || words().status(&page.view.read().status) /></p>
            <Show when=move || page.view.read().controls.can_review>
                <Button label=Caption::Review class="pill" event=Event::Study(StudyEvent::Review) />
            </Show>
        </div>
    }
}
