use leptos::ev::Event;
use leptos::prelude::*;
use tictactoe_controller::BoardChoice;
use tictactoe_text::Caption;

use crate::ui::{caption, words};

/// The select "Board size".
#[component]
pub(super) fn BoardSelect(
    id: &'static str,
    #[prop(into)] chosen: Signal<Option<BoardChoice>>,
    #[prop(into)] on_choose: Callback<BoardChoice>,
) -> impl IntoView {
    let option = |choice: BoardChoice| {
        view! {
            <option
                value=choice.key()
                prop:selected=move || chosen.get() == Some(choice)
                prop:textContent=move || words().board_choice(choice)
            ></option>
        }
    };
    let on_change = move |event: Event| {
        if let Some(choice) = BoardChoice::from_key(&event_target_value(&event)) {
            on_choose.run(choice);
        }
    };

    view! {
        <div class="field">
            <label for=id prop:textContent=caption(Caption::BoardSize)></label>
            <select id=id on:change=on_change>
                {BoardChoice::ALL.into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}
