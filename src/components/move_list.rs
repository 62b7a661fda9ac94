use leptos::prelude::*;
use tictactoe_controller::{Event, MovesView, StudyEvent};
use tictactoe_text::Caption;

use super::side_panel::SidePanel;
use crate::board::ink;
use crate::page::use_page;
use crate::text::words;

/// Every move of the round. Choosing one only looks at the board as it was.
#[component]
pub(super) fn MoveList(moves: Memo<MovesView>) -> impl IntoView {
    let page = use_page();

    view! {
        <SidePanel title=Caption::Moves>
            <ol class="moves">
                <For each=move || moves.get().entries key=|&entry| entry let:entry>
                    <li>
                        <button
                            type="button"
                            aria-label=words().move_name(entry)
                            aria-current=move || (moves.read().shown == entry.plies).then_some("true")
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
