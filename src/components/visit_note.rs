use leptos::prelude::*;
use tictactoe_controller::{Event, VisitView};
use tictactoe_text::Caption;

use super::controls::Button;
use super::icon::Icon;
use super::when::When;
use crate::page::use_page;
use crate::text::{Text, words};

/// Says that the game on show is not the player's own.
#[component]
pub(super) fn VisitNote() -> impl IntoView {
    let page = use_page();
    let visit = move || page.view.read().visit;

    view! {
        <p><Text value=move || visit().map(|visit| words().visit(visit)) /></p>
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
