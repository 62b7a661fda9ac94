use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, AnalysisTab};
use tictactoe_text::Caption;

use crate::ui::{Button, Icon, use_page};

/// Chooses what is beside the analysis board. A wide screen always has the moves, so it has no tab for them.
#[component]
pub(super) fn Tabs() -> impl IntoView {
    let page = use_page();
    let is_on = move |tabs: &'static [AnalysisTab]| {
        Signal::derive(move || page.view.analysis_board().is_some_and(|board| tabs.contains(&board.tab)))
    };
    let open = |tab: AnalysisTab| Event::Analysis(AnalysisEvent::Open(tab));

    view! {
        <div class="tabs">
            <Button label=Caption::Moves icon=Icon::List class="tab narrow-only" event=open(AnalysisTab::Moves) pressed=is_on(&[AnalysisTab::Moves]) />
            <Button label=Caption::Engine icon=Icon::Computer class="tab narrow-only" event=open(AnalysisTab::Engine) pressed=is_on(&[AnalysisTab::Engine]) />
            <Button
                label=Caption::Engine
                icon=Icon::Computer
                class="tab wide-only"
                event=open(AnalysisTab::Engine)
                pressed=is_on(&[AnalysisTab::Moves, AnalysisTab::Engine])
            />
            <Button
                label=Caption::Review
                icon=Icon::Lens
                class="tab"
                event=open(AnalysisTab::Review)
                pressed=is_on(&[AnalysisTab::Review])
                enabled=|view| view.analysis_controls().can_review
            />
            <Button label=Caption::Close icon=Icon::Close class="quiet wordless" event=Event::Analysis(AnalysisEvent::Close) />
        </div>
    }
}
