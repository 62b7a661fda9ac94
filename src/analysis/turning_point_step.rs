use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_text::Caption;

use crate::ui::{DrawnIcon, Icon, caption, use_page};

/// "Previous turning point", or "Next turning point".
#[component]
pub(super) fn TurningPointStep(label: Caption, icon: Icon, steps: isize) -> impl IntoView {
    let page = use_page();
    let target = move || page.view.analysis_review()?.turning_point_after(steps);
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
