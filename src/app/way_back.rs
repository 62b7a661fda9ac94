use leptos::prelude::*;
use tictactoe_controller::analysis::{AnalysisEvent, BoardMode};
use tictactoe_controller::{Event, ScreenKind};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, Keyed, use_page, words};
use crate::view::View;

/// The button that leaves the analysis board for the game beneath it.
#[component]
pub(super) fn WayBack() -> impl IntoView {
    let page = use_page();
    let label = move || label(page.view);
    let button = |label| view! { <Button label icon=Icon::Play class="quiet" event=Event::Analysis(AnalysisEvent::ReturnToPlay) /> };

    view! {
        <Keyed key=Memo::new(move |_| label().map(|label| words().caption(label)).unwrap_or_default())>
            {untrack(label).map(button)}
        </Keyed>
    }
}

/// Practice is play too, so there it names the game. "Back to my game" leads to the player's own.
fn label(view: View) -> Option<Caption> {
    let board = view.analysis_board().filter(|board| board.has_game_beneath)?;
    match (board.mode, view.screen().kind) {
        (BoardMode::Free, ScreenKind::Puzzle(_)) => Some(Caption::BackToPuzzle),
        (BoardMode::Free, _) => Some(Caption::ReturnToPlay),
        (BoardMode::Practice, ScreenKind::Shared) => Some(Caption::BackToSharedGame),
        // While the friend has a question, the prompt has this button.
        (BoardMode::Practice, ScreenKind::Live) => {
            view.live().question.is_none().then_some(Caption::BackToLiveGame)
        }
        _ => None,
    }
}
