use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, MoveEntry, MoveId, MoveRow};
use tictactoe_text::Caption;

use crate::board::ink;
use crate::effects::focus;
use crate::ui::{Rows, caption, effect, use_page, words};

const LIST_ID: &str = "moves";

/// Every line of the tree. One effect marks the current move, since a signal in each button would make every step
/// wake them all.
#[component]
pub(super) fn MoveList() -> impl IntoView {
    let page = use_page();
    let rows = move || page.view.analysis_moves().map(|rows| rows.to_vec()).unwrap_or_default();
    let tab = Memo::new(move |_| page.view.analysis_board().map(|board| board.tab));
    effect(move || {
        // A list that was out of sight could not be scrolled.
        let _ = (tab.get(), page.view.analysis_moves());
        let id = entry_id(page.view.analysis_current_move());
        focus::make_current(LIST_ID, &id);
        focus::follow_in_list(LIST_ID, id);
    });
    let row = move |MoveRow { depth, begins_line, moves, note, is_folded }: MoveRow| {
        let current = untrack(|| page.view.analysis_current_move());
        let entries = moves
            .into_iter()
            .map(|entry| view! { <Entry entry is_shown=entry.id == current /> })
            .collect_view();
        view! {
            <li class:side-line={depth > 0} class:branching=begins_line class:folded=is_folded style=("--depth", depth.to_string())>
                {begins_line.then(|| view! { <span class="unseen" prop:textContent=caption(Caption::SideLine)></span> })}
                {entries}
                {(!note.is_empty()).then(|| view! { <p dir="auto" prop:textContent=note></p> })}
            </li>
        }
    };

    view! {
        <ol id=LIST_ID class="moves scrolling">
            <Rows each=rows key=key_of children=row />
        </ol>
    }
}

#[component]
fn Entry(entry: MoveEntry, is_shown: bool) -> impl IntoView {
    let page = use_page();

    view! {
        <button
            type="button"
            id=entry_id(entry.id)
            aria-label=move || words().move_name(entry)
            aria-current=is_shown.then_some("true")
            tabindex=if is_shown { "0" } else { "-1" }
            data-ink=entry.played.map(|(_, mark)| ink(mark))
            prop:textContent=move || words().move_label(entry)
            on:click=move |_| page.send(Event::Analysis(AnalysisEvent::GoTo(entry.id)))
        ></button>
    }
}

fn entry_id(id: MoveId) -> String {
    format!("move-{id}")
}

/// A row is built again if anything in it changes. Its last move's id stands for all that come before.
fn key_of(MoveRow { depth, begins_line, moves, note, is_folded }: &MoveRow) -> String {
    let last = moves
        .last()
        .map(|entry| (entry.id, entry.played.map_or("", |(_, mark)| ink(mark))))
        .unwrap_or_default();
    format!("{} {} {} {depth} {begins_line} {is_folded} {note}", last.0, last.1, moves.len())
}
