use leptos::prelude::*;
use tictactoe_controller::{Event, Finding, StudyEvent};
use tictactoe_text::Caption;

use crate::components::controls::Button;
use crate::components::icon::Icon;
use crate::text::{PassageText, words};

/// One mistake of a review.
#[component]
pub(super) fn FindingItem(finding: Finding) -> impl IntoView {
    let plies = finding.plies;
    let try_again =
        || view! { <Button label=Caption::TryAgain icon=Icon::Again event=Event::TryAgain(plies) /> };

    view! {
        <li>
            <p><PassageText value=words().finding(&finding) /></p>
            <Button label=Caption::Show icon=Icon::Eye event=Event::Study(StudyEvent::ShowFinding(plies)) />
            {finding.can_try_again.then(try_again)}
        </li>
    }
}
