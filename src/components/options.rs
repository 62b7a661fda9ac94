use std::sync::Arc;

use leptos::prelude::*;

use super::choices::{board_select, opponent_choice};
use super::controls::{button, when};
use crate::state::board_choice::{CUSTOM, choice_of, misere_if_possible};
use crate::state::{Dialog, Table};

/// The opponent and the board, always within reach.
#[component]
pub(super) fn Options(table: &'static Table) -> impl IntoView {
    let settings = move || table.series.read().settings();
    let set_opponent = move |level| table.configure(|settings| settings.computer = level);
    let customise = move || table.dialog.set(Some(Dialog::CustomBoard));
    let board = move || match table.dialog.get() {
        Some(Dialog::CustomBoard) => CUSTOM.to_owned(),
        _ => choice_of(settings().rules).to_owned(),
    };
    let set_board = move |choice: String| match choice.parse() {
        Ok(rules) => {
            table.configure(|settings| settings.rules = misere_if_possible(rules, settings.rules.is_misere()))
        }
        Err(_) => customise(),
    };

    view! {
        <div class="options">
            {opponent_choice("opponent", move || settings().computer, set_opponent)}
            {board_select("board-size", Arc::new(board), Box::new(set_board))}
            {when(move || choice_of(settings().rules) == CUSTOM, move || button("Resize", "quiet", customise))}
        </div>
    }
}
