//! The toolbar of the analysis board, and the way back to it from practice.

use leptos::prelude::*;
use tictactoe_controller::analysis::{AnalysisEvent, AnalysisTab, BoardMode, TreeEvent};
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use super::panels::is_free;
use crate::ui::{Button, Icon, When, use_page};
use crate::view::View;

/// Those that concern the whole analysis. The ones for the move on show are in "Moves".
#[component]
pub(crate) fn BoardTools() -> impl IntoView {
    let page = use_page();
    let change = |event: TreeEvent| Event::Analysis(AnalysisEvent::Tree(event));

    view! {
        <When holds=|view| matches!(mode(view), Some(BoardMode::Free | BoardMode::LookingBack))>
            <Button
                label=Caption::MoveNumbers
                icon=Icon::Numbers
                class="quiet"
                event=change(TreeEvent::ToggleNumbers)
                pressed=Signal::derive(move || page.view.analysis_board().is_some_and(|board| board.has_numbers))
            />
        </When>
        <When holds=|view| view.analysis_board().is_some_and(|board| board.can_turn_over && board.mode != BoardMode::Practice)>
            <Button label=Caption::TurnOver icon=Icon::Flip class="quiet" event=change(TreeEvent::TurnOver) />
        </When>
        <When holds=|view| view.analysis_board().is_some_and(|board| board.can_edit)>
            <Button label=Caption::EditPosition icon=Icon::Pieces class="quiet" event=Event::Analysis(AnalysisEvent::EditPosition) />
        </When>
        <When holds=is_free>
            <Button label=Caption::Export icon=Icon::Download class="quiet" event=Event::Open(DialogKind::Export) attr:aria-haspopup="dialog" />
        </When>
    }
}

/// Ends practice, for the review or the moves.
#[component]
pub(crate) fn ResumeButton() -> impl IntoView {
    let button = |label: Caption| view! { <Button label icon=Icon::Back event=Event::Analysis(AnalysisEvent::Resume) /> };

    view! {
        <When holds=|view| mode(view) == Some(BoardMode::Practice) && is_from_review(view)>{button(Caption::BackToReview)}</When>
        <When holds=|view| mode(view) == Some(BoardMode::Practice) && !is_from_review(view)>{button(Caption::BackToAnalysis)}</When>
    }
}

fn mode(view: View) -> Option<BoardMode> {
    view.analysis_board().map(|board| board.mode)
}

fn is_from_review(view: View) -> bool {
    view.analysis_board().is_some_and(|board| board.tab == AnalysisTab::Review)
}
