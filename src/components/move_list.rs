use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_text::Caption;

use super::side_panel::SidePanel;
use crate::board::ink;
use crate::page::use_page;
use crate::text::words;

/// Every move of the round. Choosing one only looks at the board as it was.
#[component]
pub(super) fn MoveList() -> impl IntoView {
    let page = use_page();
    let entries = move || page.view.read().moves.clone().unwrap_or_default();
    let shown = move || page.view.read().board.position.plies();

    view! {
        <SidePanel title=Caption::Moves>
            <ol class="moves">
                <For each=entries key=|&entry| entry let:entry>
                    <li>
                        <button
                            type="button"
                            aria-label=words().move_name(entry)
                            aria-current=move || (shown() == entry.plies).then_some("true")
                            data-ink=entry.played.map(|(_, mark)| ink(mark))
                            on:click=move |_| page.send(Event::Study(StudyEvent::LookAt(entry.plies)))
                        >
                            {words().move_label(entry)}
                        </button>
                    </li>
                </For>
            </ol>
        </SidePanel>
    }
}
