use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, AnalysisTab, ReviewProgress};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, PassageText, When, caption, use_page, words};
use crate::view::View;

/// How far the review has got, with the way to stop or resume it, and then what it came to.
#[component]
pub(super) fn ReviewMeter() -> impl IntoView {
    let page = use_page();
    let review = move || page.view.analysis_review();

    view! {
        <div class="meter">
            <p aria-live="polite" aria-busy=move || is(page.view, ReviewProgress::Running).then_some("true")>
                <PassageText value=move || review().map(|review| words().review_summary(&review)).unwrap_or_default() />
            </p>
            <When holds=|view| !is(view, ReviewProgress::Complete)>
                <progress
                    aria-label=caption(Caption::MovesChecked)
                    max=move || review().map(|review| review.total.to_string())
                    value=move || review().map(|review| review.analyzed_moves.to_string())
                />
            </When>
            <When holds=|view| is(view, ReviewProgress::Running)>
                <Button
                    label=Caption::Stop
                    icon=Icon::Close
                    class="quiet"
                    event=Event::Analysis(AnalysisEvent::StopReview)
                />
            </When>
            <When holds=|view| is(view, ReviewProgress::Stopped)>
                <Button
                    label=Caption::Resume
                    icon=Icon::Play
                    class="quiet"
                    event=Event::Analysis(AnalysisEvent::Open(AnalysisTab::Review))
                />
            </When>
        </div>
    }
}

fn is(view: View, progress: ReviewProgress) -> bool {
    view.analysis_review().is_some_and(|review| review.progress == progress)
}
