use leptos::prelude::*;
use tictactoe_controller::{AlertView, Event};
use tictactoe_text::Caption;

use super::button::Button;
use crate::text::words;

/// Floats over the header, so that a problem moves nothing on the page.
#[component]
pub(super) fn Alert(alert: Memo<AlertView>) -> impl IntoView {
    view! {
        <div class="toast">
            <p role="alert" prop:textContent=move || words().problem(&alert.read().problem)></p>
            <Show when=move || alert.read().can_reload>
                <Button label=Caption::Reload class="pill" event=Event::Reload />
            </Show>
            <Button label=Caption::Dismiss class="quiet" event=Event::Dismiss />
        </div>
    }
}
