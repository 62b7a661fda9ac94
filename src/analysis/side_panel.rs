use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_text::Caption;

use crate::effects::focus;
use crate::ui::{Button, Icon, caption, effect};

/// A panel with a heading and "Close": beside the board on a wide screen, and just under it on a phone.
#[component]
pub(super) fn SidePanel(title: Caption, children: Children) -> impl IntoView {
    effect(|| focus::move_to("panel"));

    view! {
        <section id="panel" class="panel" tabindex="-1" aria-label=caption(title)>
            <div class="title">
                <h2 prop:textContent=caption(title)></h2>
                <Button label=Caption::Close icon=Icon::Close class="quiet" event=Event::Analysis(AnalysisEvent::Close) />
            </div>
            {children()}
        </section>
    }
}
