use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// "How to play", in the games whose rules need more than a line.
#[component]
pub(crate) fn HelpButton(class: &'static str) -> impl IntoView {
    view! {
        <When holds=|view| view.rules().has_extra_rules()>
            <Button
                label=Caption::HowToPlay
                icon=Icon::Question
                class
                event=Event::Analysis(AnalysisEvent::ToggleHelp)
            />
        </When>
    }
}
