use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::LiveEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// "Allow" and "Refuse", when the friend asks to take back a move or somebody asks for their seat.
#[component]
pub(crate) fn AnswerButtons() -> impl IntoView {
    view! {
        <When holds=|view| view.live().game.is_some_and(|game| game.must_answer)>
            <div class="actions answer">
                <Button label=Caption::Allow icon=Icon::Tick event=Event::Live(LiveEvent::Answer { allows: true }) />
                <Button label=Caption::Refuse icon=Icon::Close event=Event::Live(LiveEvent::Answer { allows: false }) />
            </div>
        </When>
    }
}
