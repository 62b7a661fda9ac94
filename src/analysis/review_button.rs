use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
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
            event=Event::Study(StudyEvent::Review)
            enabled=|view| view.controls.can_review
        />
    }
}
