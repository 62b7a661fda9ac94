use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, TurningPoint};
use tictactoe_text::Caption;

use crate::board::ink;
use crate::ui::{Button, Icon, PassageText, use_page, words};

/// One turning point. It stays in place, with the focus, while a closer look changes its figures.
#[component]
pub(super) fn TurningPointItem(point: TurningPoint) -> impl IntoView {
    let page = use_page();
    let TurningPoint { swing, mark, can_try_again, .. } = point;
    let latest = Signal::derive(move || {
        let review = page.view.analysis_review();
        review.as_ref().and_then(|review| review.turning_point(swing.plies)).unwrap_or(&point).clone()
    });
    let is_current = move || {
        page.view
            .analysis_review()
            .and_then(|review| review.current)
            .is_some_and(|current| current.swing.plies == swing.plies)
    };
    let is_featured =
        move || page.view.analysis_review().and_then(|review| review.featured_point()) == Some(swing.plies);
    let try_again = || view! { <Button label=Caption::TryAgain icon=Icon::Again event=Event::Analysis(AnalysisEvent::TryAgain(swing.plies)) /> };

    view! {
        <li id=point_id(swing.plies) class:featured=is_featured data-ink=ink(mark) aria-current=move || is_current().then_some("true")>
            <p><PassageText value=move || words().turning_point(&latest.get()) /></p>
            <Button label=Caption::Show icon=Icon::Eye event=Event::Analysis(AnalysisEvent::LookAt(swing.plies)) />
            <Button
                label=Caption::Why
                icon=Icon::Path
                event=Event::Analysis(AnalysisEvent::WhyNot(swing.plies))
                pressed=Signal::derive(move || latest.get().is_explained)
            />
            {can_try_again.then(try_again)}
            <Button
                label=Caption::PlayAsPuzzle
                icon=Icon::Target
                event=Event::Analysis(AnalysisEvent::PlayAsPuzzle(swing.plies))
                attr:hidden=move || !latest.get().can_be_puzzle
            />
        </li>
    }
}

pub(super) fn point_id(plies: usize) -> String {
    format!("turning-point-{plies}")
}
