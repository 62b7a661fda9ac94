use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_text::Caption;

use super::button::Button;
use crate::focus;
use crate::page::use_page;
use crate::text::caption;

/// Holds the move list or the review: beside the board on a wide screen, and under it on a phone.
#[component]
pub(super) fn SidePanel(title: Caption, children: Children) -> impl IntoView {
    let page = use_page();
    Effect::new(|| focus::move_to("panel"));

    view! {
        <section id="panel" class="panel" tabindex="-1" aria-label=caption(title)>
            <h2>{caption(title)}</h2>
            <Button label=Caption::Close class="quiet close" event=Event::Study(StudyEvent::Close) />
            {children()}
            <Show when=move || page.view.read().controls.can_return_to_play>
                <Button
                    label=Caption::ReturnToPlay
                    class="pill"
                    event=Event::Study(StudyEvent::ReturnToPlay)
                />
            </Show>
        </section>
    }
}
