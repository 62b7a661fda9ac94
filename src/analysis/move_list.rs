use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, MoveEntry, Step};
use tictactoe_text::Caption;

use crate::board::{DrawnMark, ink};
use crate::effects::focus;
use crate::ui::{Button, Icon, Page, Rows, effect, use_page, words};

const LIST_ID: &str = "moves";

/// Every move of the round, and a step either way. Choosing one only looks at the board as it was.
#[component]
pub(super) fn MoveList() -> impl IntoView {
    let page = use_page();
    let entries = move || page.view.analysis_moves().unwrap_or_default();
    let shown = Memo::new(move |_| page.view.plies());
    effect(move || focus::follow_in_list(LIST_ID, entry_id(shown.get())));
    let item = move |entry: MoveEntry| {
        let is_shown = Memo::new(move |_| page.view.plies() == entry.plies);
        view! {
            <li>
                <button
                    type="button"
                    id=entry_id(entry.plies)
                    aria-label=move || words().move_name(entry)
                    aria-current=move || is_shown.get().then_some("true")
                    tabindex=move || if is_shown.get() { "0" } else { "-1" }
                    data-ink=entry.played.map(|(_, mark)| ink(mark))
                    on:click=move |_| page.send(Event::Analysis(AnalysisEvent::LookAt(entry.plies)))
                >
                    {entry.played.map(|(_, mark)| view! { <DrawnMark mark /> })}
                    <span prop:textContent=move || words().move_label(entry)></span>
                </button>
            </li>
        }
    };

    view! {
        <ol id=LIST_ID class="moves scrolling">
            <Rows each=entries key=key_of children=item />
        </ol>
        <Button
            label=Caption::PreviousMove
            icon=Icon::Previous
            class="wordless previous-move"
            event=Event::Analysis(AnalysisEvent::Step(Step::Previous))
            enabled=|view| view.analysis_controls().can_step_back
        />
        <Button
            label=Caption::NextMove
            icon=Icon::Next
            class="wordless next-move"
            event=Event::Analysis(AnalysisEvent::Step(Step::Next))
            enabled=|view| view.analysis_controls().can_step_on
        />
    }
}

/// Takes the step that a key stands for, if any.
pub(super) fn step_by_key(page: Page, event: &KeyboardEvent, step_of: fn(&str) -> Option<Step>) {
    if let Some(step) = step_of(&event.key()).filter(|_| !focus::is_shortcut(event)) {
        event.prevent_default();
        page.send(Event::Analysis(AnalysisEvent::Step(step)));
    }
}

fn entry_id(plies: usize) -> String {
    format!("move-{plies}")
}

fn key_of(&MoveEntry { plies, played }: &MoveEntry) -> String {
    played.map_or_else(String::new, |(cell, mark)| format!("{plies} {cell} {mark}"))
}
