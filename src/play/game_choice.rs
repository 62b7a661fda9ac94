use leptos::prelude::*;
use tictactoe_controller::BoardChoice;
use tictactoe_controller::play::SetupEvent;
use tictactoe_game::Mark;
use tictactoe_text::Caption;

use super::setup_state::{setup, setup_event};
use crate::board::Thumbnail;
use crate::ui::{Radio, RadioGroup, use_page, words};

/// The preset boards, as pictures.
#[component]
pub(super) fn GameChoice() -> impl IntoView {
    let page = use_page();
    let radio = move |choice: BoardChoice| {
        let checked = move || setup(page.view).is_some_and(|form| form.board == choice);
        let position = choice.sample()?;
        Some(view! {
            <Radio group="game" checked event=setup_event(SetupEvent::Board(choice))>
                <Thumbnail position first=Mark::X />
                <span prop:textContent=move || words().board_choice(choice)></span>
            </Radio>
        })
    };

    view! {
        <RadioGroup legend=Caption::Game class="tiles games">
            {BoardChoice::ALL.into_iter().filter_map(radio).collect_view()}
        </RadioGroup>
    }
}
