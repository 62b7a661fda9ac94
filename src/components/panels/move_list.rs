use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use tictactoe_controller::{Event, Step, StudyEvent};
use tictactoe_text::Caption;

use super::side_panel::SidePanel;
use crate::board::{DrawnMark, ink};
use crate::components::controls::Button;
use crate::components::icon::Icon;
use crate::focus;
use crate::page::use_page;
use crate::text::words;

const LIST_ID: &str = "moves";

/// Every move of the round, a side to a column. Choosing one only looks at the board as it was.
#[component]
pub(crate) fn MoveList() -> impl IntoView {
    let page = use_page();
    let entries = move || page.view.read().moves.clone().unwrap_or_default();
    let shown = Memo::new(move |_| page.view.read().board.position.plies());
    let on_key = move |event: KeyboardEvent| {
        if let Some(step) = Step::of_key(&event.key()).filter(|_| !focus::is_shortcut(&event)) {
            event.prevent_default();
            page.send(Event::Study(StudyEvent::Step(step)));
        }
    };
    Effect::new(move || focus::follow_in_list(LIST_ID, entry_id(shown.get())));

    view! {
        <SidePanel title=Caption::Moves on:keydown=on_key>
            <ol id=LIST_ID class="moves">
                <For each=entries key=|&entry| entry let:entry>
                    <li>
                        <button
                            type="button"
                            id=entry_id(entry.plies)
                            aria-label=words().move_name(entry)
                            aria-current=move || (shown.get() == entry.plies).then_some("true")
                            tabindex=move || if shown.get() == entry.plies { "0" } else { "-1" }
                            data-ink=entry.played.map(|(_, mark)| ink(mark))
                            on:click=move |_| page.send(Event::Study(StudyEvent::LookAt(entry.plies)))
                        >
                            {entry.played.map(|(_, mark)| view! { <DrawnMark mark /> })}
                            {words().move_label(entry)}
                        </button>
                    </li>
                </For>
            </ol>
            <div class="steps">
                <Button
                    label=Caption::PreviousMove
                    icon=Icon::Previous
                    event=Event::Study(StudyEvent::Step(Step::Previous))
                    enabled=|view| view.controls.can_step_back
                />
                <Button
                    label=Caption::NextMove
                    icon=Icon::Next
                    event=Event::Study(StudyEvent::Step(Step::Next))
                    enabled=|view| view.controls.can_step_on
                />
            </div>
        </SidePanel>
    }
}

fn entry_id(plies: usize) -> String {
    format!("move-{plies}")
}
