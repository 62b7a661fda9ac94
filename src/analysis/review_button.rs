use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// The button that opens the review.
#[component]
pub(crate) fn ReviewButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <Button
            label=Caption::Review
            icon=Icon::Lens
            class
            event=Event::Analysis(AnalysisEvent::Review)
            enabled=|view| view.analysis_controls().can_review
        />
    }
}
