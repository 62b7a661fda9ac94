//! The ways in to the moves, the analysis board and the review.

use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, AnalysisTab};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon};

/// "Moves", which opens and closes the move list.
#[component]
pub(crate) fn MovesButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::Moves
            icon=Icon::List
            class="quiet"
            event=Event::Analysis(AnalysisEvent::ToggleMoves)
            present=|view| view.analysis_controls().can_list_moves
        />
    }
}

/// "Analyse", which opens the game on show on the analysis board.
#[component]
pub(crate) fn AnalyseButton() -> impl IntoView {
    view! {
        <Button
            label=Caption::Analyse
            icon=Icon::Branch
            class="quiet"
            event=Event::Analysis(AnalysisEvent::Open(AnalysisTab::Moves))
        />
    }
}

/// "Review", which opens it at its review.
#[component]
pub(crate) fn ReviewButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <Button
            label=Caption::Review
            icon=Icon::Lens
            class
            event=Event::Analysis(AnalysisEvent::Open(AnalysisTab::Review))
            enabled=|view| view.analysis_controls().can_review
        />
    }
}
