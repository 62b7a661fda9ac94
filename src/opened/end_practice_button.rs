use leptos::prelude::*;
use tictactoe_controller::opened::OpenedEvent;
use tictactoe_controller::{Event, ScreenKind};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, When};

/// Leaves practice, for the game from which it began.
#[component]
pub(crate) fn EndPracticeButton() -> impl IntoView {
    view! {
        <When holds=|view| view.screen() == ScreenKind::PracticeOnShared>
            <Button label=Caption::BackToSharedGame icon=Icon::Back event=Event::Opened(OpenedEvent::EndPractice) />
        </When>
        <When holds=|view| view.screen() == ScreenKind::PracticeOnRecent>
            <Button label=Caption::BackToReview icon=Icon::Back event=Event::Opened(OpenedEvent::EndPractice) />
        </When>
        <When holds=|view| view.screen() == ScreenKind::PracticeOnLive>
            <Button label=Caption::BackToLiveGame icon=Icon::Back event=Event::Opened(OpenedEvent::EndPractice) />
        </When>
    }
}
