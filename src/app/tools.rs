use leptos::prelude::*;

use crate::analysis::{CoachCheckbox, MovesButton};
use crate::game::{HintButton, RestartButton, ShareButton, UndoButtons};
use crate::live::{InviteButton, ResignButton};
use crate::ui::{When, use_page};

/// The row of controls that are used during a round.
#[component]
pub(super) fn Tools() -> impl IntoView {
    let page = use_page();

    view! {
        <div class="tools">
            <div>
                <UndoButtons />
                // It changes with each of a puzzle's hints, so that a double tap costs only one.
                <HintButton attr:data-given=move || Some(page.view.puzzle()?.cost?.hints.to_string()) />
                <When holds=|view| view.controls().has_restart>
                    <RestartButton />
                </When>
                <ResignButton />
                <CoachCheckbox />
                <ShareButton />
                <When holds=|view| view.live().has_relay>
                    <InviteButton class="quiet" />
                </When>
                <MovesButton />
            </div>
        </div>
    }
}
