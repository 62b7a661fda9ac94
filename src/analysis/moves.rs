use leptos::prelude::*;
use tictactoe_controller::analysis::{AnalysisEvent, AnalysisTab, BoardMode, Step, TreeEvent};
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use super::buttons::{AnalyseButton, ReviewButton};
use super::move_list::MoveList;
use super::panels::is_free;
use crate::effects::focus;
use crate::ui::{Button, Icon, When, caption, effect, use_page};

const ID: &str = "moves-panel";

/// The region "Moves": the steps, the list, and what can be done from the move on show.
#[component]
pub(super) fn Moves() -> impl IntoView {
    let page = use_page();
    let step = |step: Step| Event::Analysis(AnalysisEvent::Step(step));
    let is_covered = move || {
        is_free(page.view) && page.view.analysis_board().is_some_and(|board| board.tab != AnalysisTab::Moves)
    };
    effect(|| focus::move_to(ID));

    view! {
        <section id=ID class="moves-panel" class:covered=is_covered class:tabbed=move || is_free(page.view) tabindex="-1" aria-label=caption(Caption::Moves)>
            <div class="steps">
                <Button
                    label=Caption::PreviousMove
                    icon=Icon::Previous
                    class="quiet wordless"
                    event=step(Step::Previous)
                    enabled=|view| view.analysis_controls().can_step_back
                />
                <Button
                    label=Caption::NextMove
                    icon=Icon::Next
                    class="quiet wordless"
                    event=step(Step::Next)
                    enabled=|view| view.analysis_controls().can_step_on
                />
            </div>
            <h2 prop:textContent=caption(Caption::Moves)></h2>
            <When holds=|view| !is_free(view)>
                <Button label=Caption::Close icon=Icon::Close class="quiet wordless" event=Event::Analysis(AnalysisEvent::Close) />
            </When>
            <MoveList />
            <div class="move-actions"><Actions /></div>
        </section>
    }
}

#[component]
fn Actions() -> impl IntoView {
    let change = |event: TreeEvent| Event::Analysis(AnalysisEvent::Tree(event));

    view! {
        <When holds=|view| is_free(view) || view.analysis_controls().can_play_from_here>
            <Button
                label=Caption::PlayFromHere
                icon=Icon::Flag
                class="quiet"
                event=Event::Analysis(AnalysisEvent::PlayFromHere)
                enabled=|view| view.analysis_controls().can_play_from_here
            />
        </When>
        <When holds=is_free>
            <Button label=Caption::Note icon=Icon::Pencil class="quiet" event=Event::Open(DialogKind::Note) attr:aria-haspopup="dialog" />
            <Button
                label=Caption::MakeMainLine
                icon=Icon::Up
                class="quiet"
                event=change(TreeEvent::Promote)
                enabled=|view| view.analysis_board().is_some_and(|board| board.can_promote)
            />
            <Button
                label=Caption::DeleteLine
                icon=Icon::Bin
                class="quiet"
                event=change(TreeEvent::Delete)
                enabled=|view| view.analysis_board().is_some_and(|board| board.can_delete)
            />
            <Button
                label=Caption::BringBack
                icon=Icon::Undo
                class="quiet"
                event=change(TreeEvent::BringBack)
                enabled=|view| view.analysis_board().is_some_and(|board| board.can_bring_back)
            />
        </When>
        <When holds=|view| view.analysis_controls().can_analyse>
            <AnalyseButton />
            // A finished round has this button already, beside "Play again".
            <When holds=|view| !view.controls().has_round_end_buttons>
                <ReviewButton class="quiet" />
            </When>
        </When>
        <When holds=|view| view.analysis_board().is_some_and(|board| board.mode == BoardMode::LookingBack)>
            <Button label=Caption::ReturnToPlay icon=Icon::Play class="quiet" event=Event::Analysis(AnalysisEvent::ReturnToPlay) />
        </When>
    }
}
