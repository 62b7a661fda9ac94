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

    view! {
        <div class="actions">
            <RestartButton />
            <Show when=move || page.view.read().controls.can_arrange>
                <Button label=Caption::AddPlayer event=Event::Open(DialogKind::AddPlayer) />
                <Button label=Caption::ChangePieces event=Event::Open(DialogKind::Setup) />
            </Show>
            <Show when=move || page.view.read().visit.is_some()>
                <Button label=Caption::BackToMyGame event=Event::BackToOwnGame />
            </Show>
        </div>
    }
}
