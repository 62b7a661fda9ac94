use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_text::Caption;

use crate::ui::{Checkbox, Icon, use_page};

/// Turns the coach on and off.
#[component]
pub(crate) fn CoachCheckbox() -> impl IntoView {
    let page = use_page();

    view! {
        <Checkbox
            label=Caption::Coach
            icon=Icon::Cap
            checked=move || page.view.analysis_controls().has_coach
            on_toggle=move |is_on| page.send(Event::Analysis(AnalysisEvent::SetCoach(is_on)))
        />
    }
}
