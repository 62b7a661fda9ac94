use leptos::prelude::*;
use tictactoe_controller::{Event, Finding, StudyEvent};
use tictactoe_text::Caption;

use super::button::Button;
use crate::text::{SentenceText, words};

/// One mistake of a review.
#[component]
pub(super) fn FindingItem(finding: Finding) -> impl IntoView {
    let plies = finding.plies;
    let try_again = || view! { <Button label=Caption::TryAgain class="pill" event=Event::TryAgain(plies) /> };

    view! {
        <li>
            <p><SentenceText value=words().finding(&finding) /></p>
            <Button label=Caption::Show class="pill" event=Event::Study(StudyEvent::ShowFinding(plies)) />
            {finding.can_try_again.then(try_again)}
        </li>
    }
}
