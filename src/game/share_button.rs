use leptos::prelude::*;
use tictactoe_controller::{Action, Event};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Share", which copies a link to the game on show.
#[component]
pub(crate) fn ShareButton() -> impl IntoView {
    view! { <Button label=Caption::Share icon=Icon::Share class="quiet" event=Event::Action(Action::Share) /> }
}
