use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_text::Caption;

use crate::effects::focus;
use crate::ui::{Button, Icon, When, caption, effect};

/// Beside the board on a wide screen, and just under it on a phone.
#[component]
pub(super) fn SidePanel(
    title: Caption,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    effect(|| focus::move_to("panel"));

    view! {
        <section id="panel" class=["panel ", class].concat() tabindex="-1" aria-label=caption(title)>
            <div class="title panel-title">
                <h2 prop:textContent=caption(title)></h2>
                <When holds=|view| view.analysis_controls().can_return_to_play || view.analysis_controls().can_play_from_here>
                    <Button
                        label=Caption::PlayFromHere
                        icon=Icon::Flag
                        class="quiet return"
                        event=Event::Analysis(AnalysisEvent::PlayFromHere)
                        enabled=|view| view.analysis_controls().can_play_from_here
                    />
                </When>
                <When holds=|view| view.analysis_controls().can_return_to_play>
                    <Button
                        label=Caption::ReturnToPlay
                        icon=Icon::Play
                        class="quiet return"
                        event=Event::Analysis(AnalysisEvent::ReturnToPlay)
                    />
                </When>
                <Button label=Caption::Close icon=Icon::Close class="quiet" event=Event::Analysis(AnalysisEvent::Close) />
            </div>
            {children()}
        </section>
    }
}
