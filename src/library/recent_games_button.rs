use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// The button that opens "Recent games".
#[component]
pub(crate) fn RecentGamesButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::RecentGames
            icon=Icon::Clock
            class="quiet"
            event=Event::Open(DialogKind::RecentGames)
        />
    }
}
