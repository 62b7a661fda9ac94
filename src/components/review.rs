use leptos::prelude::*;
use tictactoe_controller::{Event, Finding, ReviewProgress, ReviewView, StudyEvent};
use tictactoe_text::Caption;

use super::button::Button;
use super::side_panel::SidePanel;
use crate::text::{SentenceText, caption, words};

#[component]
pub(super) fn Review(review: Memo<ReviewView>) -> impl IntoView {
    let is_running = move || review.read().progress == ReviewProgress::Running;
    let summary = Memo::new(move |_| words().review_summary(&review.read()));

    view! {
        <SidePanel title=Caption::Review>
            <p aria-live="polite" aria-busy=move || is_running().to_string() prop:textContent=summary></p>
            <Show when=move || review.read().progress != ReviewProgress::Complete>
                <div class="meter">
                    <progress
                        aria-label=caption(Caption::MovesChecked)
                        max=move || review.read().total
                        value=move || review.read().judged
                    />
                    <Show when=is_running>
                        <Button label=Caption::Stop class="quiet" event=Event::Study(StudyEvent::StopReview) />
                    </Show>
                    <Show when=move || !is_running()>
                        <Button label=Caption::Resume class="quiet" event=Event::Study(StudyEvent::Review) />
                    </Show>
                </div>
            </Show>
            <ol class="findings">
                <For
                    each=move || review.get().findings
                    key=|finding| (words().finding(finding), finding.can_try_again)
                    let:finding
                >
                    <FindingItem finding />
                </For>
            </ol>
        </SidePanel>
    }
}

#[component]
fn FindingItem(finding: Finding) -> impl IntoView {
    let Finding { plies, can_try_again, .. } = finding;

    view! {
        <li>
            <p><SentenceText sentence=words().finding(&finding) /></p>
            <Button label=Caption::Show class="pill" event=Event::Study(StudyEvent::ShowFinding(plies)) />
            <Show when=move || can_try_again>
                <Button label=Caption::TryAgain class="pill" event=Event::TryAgain(plies) />
            </Show>
        </li>
    }
}
