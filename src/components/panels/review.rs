use leptos::prelude::*;
use tictactoe_controller::{Event, PageView, ReviewProgress, StudyEvent};
use tictactoe_text::Caption;

use super::finding_item::FindingItem;
use super::side_panel::SidePanel;
use crate::components::controls::Button;
use crate::components::icon::Icon;
use crate::components::when::When;
use crate::page::use_page;
use crate::text::{Text, caption, words};

#[component]
pub(crate) fn Review() -> impl IntoView {
    let page = use_page();
    let review = move || page.view.read().review.clone();
    let findings = move || review().map(|review| review.findings).unwrap_or_default();

    view! {
        <SidePanel title=Caption::Review>
            <p aria-live="polite" aria-busy=move || is(&page.view.read(), ReviewProgress::Running).then_some("true")>
                <Text value=move || review().map(|review| words().review_summary(&review)) />
            </p>
            <When holds=|view| !is(view, ReviewProgress::Complete)>
                <div class="meter">
                    <progress
                        aria-label=caption(Caption::MovesChecked)
                        max=move || review().map(|review| review.total.to_string())
                        value=move || review().map(|review| review.judged.to_string())
                    />
                    <When holds=|view| is(view, ReviewProgress::Running)>
                        <Button
                            label=Caption::Stop
                            icon=Icon::Close
                            class="quiet"
                            event=Event::Study(StudyEvent::StopReview)
                        />
                    </When>
                    <When holds=|view| is(view, ReviewProgress::Stopped)>
                        <Button
                            label=Caption::Resume
                            icon=Icon::Play
                            class="quiet"
                            event=Event::Study(StudyEvent::Review)
                        />
                    </When>
                </div>
            </When>
            <ol class="findings">
                <For each=findings key=|finding| words().finding(finding).to_string() let:finding>
                    <FindingItem finding />
                </For>
            </ol>
        </SidePanel>
    }
}

fn is(view: &PageView, progress: ReviewProgress) -> bool {
    view.review.as_ref().is_some_and(|review| review.progress == progress)
}
