use leptos::prelude::*;
use tictactoe_controller::{ScreenKind, ScreenView};
use tictactoe_text::Caption;

use crate::opened::EndPracticeButton;
use crate::ui::{Keyed, Text, use_page, words};

/// Says that the game on show is not the player's own.
#[component]
pub(super) fn ScreenNote() -> impl IntoView {
    let page = use_page();
    let label = move || way_back(page.view.screen());

    view! {
        <p><Text value=move || words().screen(page.view.screen()) /></p>
        <Keyed key=Memo::new(move |_| label().map(|label| words().caption(label)).unwrap_or_default())>
            {untrack(label).map(|label| view! { <EndPracticeButton label /> })}
        </Keyed>
    }
}

/// The label of the button that ends practice. On the player's own game, "Back to my game" does that.
fn way_back(screen: ScreenView) -> Option<Caption> {
    let label = match screen.kind {
        ScreenKind::Shared => Caption::BackToSharedGame,
        ScreenKind::Recent => Caption::BackToReview,
        ScreenKind::Live => Caption::BackToLiveGame,
        ScreenKind::Own | ScreenKind::Puzzle => return None,
    };
    screen.is_practice.then_some(label)
}
