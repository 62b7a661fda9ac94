use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use super::button::Button;
use super::restart_button::RestartButton;
use crate::page::use_page;

/// The three main buttons. Over a shared or practice game, the way back takes the place of two.
#[component]
pub(super) fn Actions() -> impl IntoView {
    let page = use_page();
    let can_arrange = page.select(|view| view.controls.can_arrange);
    let is_visiting = page.select(|view| view.visit.is_some());

    view! {
        <div class="actions">
            <RestartButton />
            <Show when=move || can_arrange.get()>
                <Button label=Caption::AddPlayer event=Event::Open(DialogKind::AddPlayer) />
                <Button label=Caption::ChangePieces event=Event::Open(DialogKind::Setup) />
            </Show>
            <Show when=move || is_visiting.get()>
                <Button label=Caption::BackToMyGame event=Event::BackToOwnGame />
            </Show>
        </div>
    }
}
