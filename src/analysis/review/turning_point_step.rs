use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, ReviewView};
use tictactoe_text::Caption;

use crate::ui::{DrawnIcon, Icon, caption, use_page};

/// "Previous turning point", or "Next turning point".
#[component]
pub(super) fn TurningPointStep(
    label: Caption,
    icon: Icon,
    leads_to: fn(&ReviewView) -> Option<usize>,
) -> impl IntoView {
    let page = use_page();
    let target = move || leads_to(&page.view.analysis_review()?);
    let step = move |_| {
        if let Some(plies) = target() {
            page.send(Event::Analysis(AnalysisEvent::LookAt(plies)));
        }
    };

    view! {
        <button type="button" class="quiet wordless" aria-disabled=move || target().is_none().then_some("true") on:click=step>
            <DrawnIcon icon />
            <span prop:textContent=caption(label)></span>
        </button>
    }
}
