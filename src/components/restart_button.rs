use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use super::button::Button;

#[component]
pub(super) fn RestartButton() -> impl IntoView {
    view! { <Button label=Caption::Restart class="primary" event=Event::Restart /> }
}
