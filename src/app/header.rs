use leptos::prelude::*;
use tictactoe_controller::{Event, ScreenKind};
use tictactoe_text::Caption;

use crate::live::RejoinButton;
use crate::puzzles::DailyButton;
use crate::ui::{Button, Icon, When, caption, length_of, use_page};

/// The title, and the buttons that lead to another game.
#[component]
pub(super) fn Header() -> impl IntoView {
    let (page, title) = (use_page(), caption(Caption::Title));

    view! {
        <header
            class:with-back-button=move || !page.view.screen().is(ScreenKind::Own)
            class:rejoining=move || page.view.live().can_rejoin
        >
            <h1 style=("--length", move || length_of(&title())) prop:textContent=title></h1>
            <When holds=|view| !view.screen().is(ScreenKind::Own)>
                <Button label=Caption::BackToMyGame icon=Icon::Back class="quiet" event=Event::BackToOwnGame />
            </When>
            <When holds=|view| view.screen().is(ScreenKind::Own)>
                <DailyButton />
            </When>
            <RejoinButton />
        </header>
    }
}
