use leptos::prelude::*;
use tictactoe_game::Side;

use super::controls::{flag, live, text, word};
use super::mark::ink;
use crate::state::Table;
use crate::state::words::place;

/// Every move of the round. Choosing one only looks at the board as it was.
#[component]
pub(super) fn MoveList(table: &'static Table) -> impl IntoView {
    let entries = move || {
        let count = table.series.read().game().moves().len();
        (0..=count).map(|plies| entry(table, plies)).collect::<Vec<_>>().into_any()
    };
    view! { <ol class="moves">{live(entries)}</ol> }
}

fn entry(table: &'static Table, plies: usize) -> AnyView {
    let series = table.series.read_untracked();
    let played = plies.checked_sub(1).and_then(|index| {
        Some((*series.game().moves().get(index)?, series.mark(series.seat_of(Side::after(index)))))
    });
    let short = move || played.map_or_else(|| "Start".to_owned(), |(cell, _)| format!("{plies}. {cell}"));
    let long =
        move || played.map_or_else(short, |(cell, mark)| format!("{}, {mark} at {}", short(), place(cell)));

    view! {
        <li>
            <button
                type="button"
                aria-label=text(long)
                aria-current=flag(move || table.shown.read().moves().len() == plies)
                data-ink=word(move || played.map(|(_, mark)| ink(mark)))
                on:click=move |_| table.look_at(Some(plies))
            >
                {text(short)}
            </button>
        </li>
    }
    .into_any()
}
