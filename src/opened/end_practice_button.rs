use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::opened::OpenedEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// Leaves practice, for the game in which it began. `label` says which that is.
#[component]
pub(crate) fn EndPracticeButton(label: Caption) -> impl IntoView {
    view! { <Button label icon=Icon::Back event=Event::Opened(OpenedEvent::EndPractice) /> }
}
