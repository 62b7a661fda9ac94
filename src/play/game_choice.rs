use leptos::prelude::*;
use tictactoe_controller::BoardChoice;
use tictactoe_controller::play::SetupEvent;

use super::setup_state::{setup, setup_event};
use crate::game::BoardTiles;
use crate::ui::use_page;

/// The preset boards, as pictures.
#[component]
pub(super) fn GameChoice() -> impl IntoView {
    let page = use_page();

    view! {
        <BoardTiles
            boards=BoardChoice::presets()
            chosen=move || setup(page.view)?.board.rules()
            event=|rules| setup_event(SetupEvent::Board(BoardChoice::of(rules)))
        />
    }
}
