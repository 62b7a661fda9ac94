use leptos::prelude::*;

use crate::analysis::{CoachCheckbox, MovesButton};
use crate::game::{HintButton, RestartButton, ShareButton, UndoButtons};
use crate::live::{InviteButton, ResignButton};
use crate::ui::When;

/// The row of controls that are used during a round.
#[component]
pub(super) fn Tools() -> impl IntoView {
    view! {
        <div class="tools">
            <div>
                <UndoButtons />
                <HintButton />
                <When holds=|view| view.live.is_none()>
                    <RestartButton />
                </When>
                <When holds=|view| view.live.is_some()>
                    <ResignButton />
                </When>
                <CoachCheckbox />
                <ShareButton />
                <When holds=|view| view.has_relay>
                    <InviteButton class="quiet" />
                </When>
                <MovesButton />
            </div>
        </div>
    }
}
