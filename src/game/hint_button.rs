use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, use_page};

/// "Hint". Its `data-given` changes with each of a puzzle's hints, so that a double tap costs only one.
#[component]
pub(crate) fn HintButton() -> impl IntoView {
    let page = use_page();

    view! {
        <Button
            label=Caption::Hint
            icon=Icon::Bulb
            class="quiet main"
            event=Event::Hint
            enabled=|view| view.controls.can_hint
            attr:data-given=move || Some(page.view.read().daily.as_ref()?.cost?.hints.to_string())
        />
    }
}
