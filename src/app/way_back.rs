use leptos::prelude::*;
use tictactoe_controller::{ScreenKind, ScreenView};
use tictactoe_text::Caption;

use crate::opened::EndPracticeButton;
use crate::ui::{Keyed, use_page, words};

/// The button that ends practice. On the player's own game, "Back to my game" does that.
#[component]
pub(super) fn WayBack() -> impl IntoView {
    let page = use_page();
    let label = move || label(page.view.screen());

    view! {
        <Keyed key=Memo::new(move |_| label().map(|label| words().caption(label)).unwrap_or_default())>
            {untrack(label).map(|label| view! { <EndPracticeButton label /> })}
        </Keyed>
    }
}

fn label(screen: ScreenView) -> Option<Caption> {
    let label = match screen.kind {
        ScreenKind::Shared => Caption::BackToSharedGame,
        ScreenKind::Recent => Caption::BackToReview,
        ScreenKind::Live => Caption::BackToLiveGame,
        ScreenKind::Own | ScreenKind::Puzzle => return None,
    };
    screen.is_practice.then_some(label)
}
