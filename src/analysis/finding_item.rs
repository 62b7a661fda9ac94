use leptos::prelude::*;
use tictactoe_controller::{Event, Finding, StudyEvent};
use tictactoe_text::Caption;

use crate::board::ink;
use crate::ui::{Button, Icon, PassageText, use_page, words};

/// One turning point. It stays in place, with the focus, while a closer look changes its figures.
#[component]
pub(super) fn FindingItem(finding: Finding) -> impl IntoView {
    let page = use_page();
    let Finding { swing, mark, can_try_again, .. } = finding;
    let latest = Signal::derive(move || {
        page.view
            .read()
            .review
            .as_ref()
            .and_then(|review| review.finding(swing.plies))
            .unwrap_or(&finding)
            .clone()
    });
    let is_current = move || page.view.read().board.position.plies() == swing.plies;
    let try_again =
        || view! { <Button label=Caption::TryAgain icon=Icon::Again event=Event::TryAgain(swing.plies) /> };

    view! {
        <li data-ink=ink(mark) aria-current=move || is_current().then_some("true")>
            <p><PassageText value=move || words().finding(&latest.get()) /></p>
            <Button label=Caption::Show icon=Icon::Eye event=Event::Study(StudyEvent::LookAt(swing.plies)) />
            <Button
                label=Caption::Why
                icon=Icon::Path
                event=Event::WhyNot(swing.plies)
                pressed=Signal::derive(move || latest.get().is_explained)
            />
            {can_try_again.then(try_again)}
        </li>
    }
}
