//! One cell: a button with its mark, or with what the coach says of it.

use leptos::prelude::*;
use tictactoe_engine::Value;
use tictactoe_game::Cell;

use super::cursor::{Cursor, cell_id};
use crate::components::controls::{flag, live, text, word};
use crate::components::mark::drawn_mark;
use crate::state::cells::CellView;

pub(super) fn cell_button(cell: Cell, view: RwSignal<CellView>, cursor: Cursor) -> AnyView {
    let content = move || match *view.read() {
        CellView { mark: Some(mark), .. } => drawn_mark(mark),
        CellView { value: Some(value), .. } => coach_note(value),
        _ => ().into_any(),
    };
    view! {
        <div role="gridcell">
            <button
                type="button"
                id=cell_id(cell)
                class="cell"
                data-state=text(move || states(&view.read()))
                aria-label=text(move || view.read().label(cell))
                aria-disabled=flag(move || !view.read().is_playable)
                tabindex=word(move || Some(if cursor.is_tab_stop(cell) { "0" } else { "-1" }))
                on:click=move |event| cursor.click(cell, &event)
                on:focus=move |_| cursor.focus(cell)
                on:pointerenter=move |event| cursor.hover(Some(cell), &event)
                on:pointerleave=move |event| cursor.hover(None, &event)
            >
                {live(content)}
            </button>
        </div>
    }
    .into_any()
}

fn states(view: &CellView) -> String {
    let states = [
        (view.is_last, " last"),
        (view.is_in_line, " lit"),
        (view.is_advised, " advised"),
        (view.is_closed(), " closed"),
    ];
    states.into_iter().filter(|&(holds, _)| holds).map(|(_, name)| name).collect()
}

fn coach_note(value: Value) -> AnyView {
    let (class, sign) = match value {
        Value::Win { .. } => ("note win", "+"),
        Value::Draw => ("note tie", "="),
        Value::Loss { .. } => ("note loss", "−"),
        Value::Unknown => return ().into_any(),
    };
    view! { <span class=class><b>{sign}</b><span>{value.to_string()}</span></span> }.into_any()
}
