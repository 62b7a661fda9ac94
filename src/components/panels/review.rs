use leptos::prelude::*;
use tictactoe_controller::{Event, ReviewProgress, StudyEvent};
use tictactoe_text::Caption;

use super::finding_item::FindingItem;
use super::side_panel::SidePanel;
use crate::components::controls::Button;
use crate::components::icon::Icon;
use crate::page::use_page;
use crate::text::{Text, caption, words};

#[component]
pub(crate) fn Review() -> impl IntoView {
    let page = use_page();
    let review = move || page.view.read().review.clone();
    let is = move |progress: ReviewProgress| review().is_some_and(|review| review.progress == progress);
    let findings = move || review().map(|review| review.findings).unwrap_or_default();

    view! {
        <SidePanel title=Caption::Review>
            <p aria-live="polite" aria-busy=move || is(ReviewProgress::Running).then_some("true")>
                <Text value=move || review().map(|review| words().review_summary(&review)) />
            </p>
            <Show when=move || !is(ReviewProgress::Complete)>
                <div class="meter">
                    <progress
                        aria-label=caption(Caption::MovesChecked)
                        max=move || review().map(|review| review.total.to_string())
                        value=move || review().map(|review| review.judged.to_string())
                    />
                    <Show when=move || is(ReviewProgress::Running)>
                        <Button
                            label=Caption::Stop
                            icon=Icon::Close
                            class="quiet"
                            event=Event::Study(StudyEvent::StopReview)
                        />
                    </Show>
                    <Show when=move || is(ReviewProgress::Stopped)>
                        <Button
                            label=Caption::Resume
                            icon=Icon::Play
                            class="quiet"
                            event=Event::Study(StudyEvent::Review)
                        />
                    </Show>
                </div>
            </Show>
            <ol class="findings">
                <For each=findings key=|finding| words().finding(finding).to_string() let:finding>
                    <FindingItem finding />
                </For>
            </ol>
        </SidePanel>
    }
}
