//! Proposing another game for the next round, and accepting one.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tictactoe_controller::live::{LiveEvent, ProposalDialog, ProposalEvent};
use tictactoe_controller::{DialogEvent, DialogKind, DialogView, Event};
use tictactoe_text::Caption;

use crate::effects::dialog;
use crate::game::{BoardTiles, RuleChoice};
use crate::ui::{Button, DrawnIcon, Icon, When, caption, effect, use_page};
use crate::view::View;

/// "Change game", between two rounds.
#[component]
pub(crate) fn ProposeButton() -> impl IntoView {
    view! {
        <When holds=|view| view.live().game.is_some_and(|game| game.can_propose)>
            <Button label=Caption::ChangeGame icon=Icon::Grid class="quiet" event=Event::Open(DialogKind::Proposal) />
        </When>
    }
}

/// "Accept", while the friend proposes another game.
#[component]
pub(crate) fn AcceptButton() -> impl IntoView {
    view! {
        <When holds=|view| view.live().game.is_some_and(|game| game.can_accept)>
            <Button label=Caption::Accept icon=Icon::Tick class="primary accept" event=Event::Live(LiveEvent::Accept) />
        </When>
    }
}

/// "Propose another game".
#[component]
pub(crate) fn ProposalForm() -> impl IntoView {
    let page = use_page();
    let boards = untrack(|| proposal(page.view))?.boards;
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        page.send(Event::Dialog(DialogEvent::Proposal(ProposalEvent::Submit)));
    };
    effect(|| dialog::open(dialog::TITLE_ID));

    Some(view! {
        <form novalidate on:submit=submit>
            <h2 id=dialog::TITLE_ID tabindex="-1" prop:textContent=caption(Caption::ProposeAnotherGame)></h2>
            <p class="aside" prop:textContent=caption(Caption::ProposalExplained)></p>
            <BoardTiles
                boards
                chosen=move || Some(proposal(page.view)?.chosen.freestyle())
                event=|rules| Event::Dialog(DialogEvent::Proposal(ProposalEvent::Choose(rules)))
            />
            <When holds=|view| proposal(view).is_some_and(|proposal| proposal.chosen.has_choice_of_rule())>
                <RuleChoice
                    group="proposed-rule"
                    chosen=move || proposal(page.view)?.chosen.gomoku_rule()
                    event=|rule| Event::Dialog(DialogEvent::Proposal(ProposalEvent::Rule(rule)))
                />
            </When>
            <div class="buttons">
                <button class="primary"><DrawnIcon icon=Icon::Send /><span prop:textContent=caption(Caption::Propose)></span></button>
                <Button label=Caption::Cancel icon=Icon::Close event=Event::Dialog(DialogEvent::Cancel) />
            </div>
        </form>
    })
}

fn proposal(view: View) -> Option<ProposalDialog> {
    if let DialogView::Proposal(proposal) = view.dialog()? { Some(proposal) } else { None }
}
