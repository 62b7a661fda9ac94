use leptos::prelude::*;
use tictactoe_controller::{Event, VisitView};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// Leaves practice, for the game from which it began.
#[component]
pub(crate) fn EndPracticeButton() -> impl IntoView {
    view! {
        <When holds=|view| view.visit == Some(VisitView::PracticeOnShared)>
            <Button label=Caption::BackToSharedGame icon=Icon::Back event=Event::EndPractice />
        </When>
        <When holds=|view| view.visit == Some(VisitView::PracticeOnRecent)>
            <Button label=Caption::BackToReview icon=Icon::Back event=Event::EndPractice />
        </When>
        <When holds=|view| view.visit == Some(VisitView::PracticeOnLive)>
            <Button label=Caption::BackToLiveGame icon=Icon::Back event=Event::EndPractice />
        </When>
    }
}
