//! One cell: a button with its mark, or with what the coach says of it.

use leptos::either::Either;
use leptos::prelude::*;
use tictactoe_board::{CellView, LineKind};
use tictactoe_engine::Value;

use super::cursor::{Cursor, cell_id};
use super::{BoardWords, DrawnMark};

#[component]
pub(super) fn CellButton(
    view: ReadSignal<CellView>,
    is_playable: ReadSignal<bool>,
    words: BoardWords,
    cursor: Cursor,
) -> impl IntoView {
    let cell = view.read_untracked().cell;
    let face = Memo::new(move |_| view.with(|view| (view.mark, view.value)));
    let content = move || match face.get() {
        (Some(mark), _) => Some(Either::Left(view! { <DrawnMark mark /> })),
        (None, value) => value.map(|value| Either::Right(view! { <CoachNote value words /> })),
    };

    view! {
        <div role="gridcell">
            <button
                type="button"
                id=cell_id(cell)
                class="cell"
                data-state=move || states(view.get())
                aria-label=move || (words.cell)(&view.get())
                aria-disabled=move || (!is_playable.get()).then_some("true")
                tabindex=move || if cursor.is_tab_stop(cell) { "0" } else { "-1" }
                on:click=move |event| cursor.click(cell, &event)
                on:focus=move |_| cursor.focus(cell)
                on:pointerenter=move |event| cursor.hover(Some(cell), &event)
                on:pointerleave=move |event| cursor.hover(None, &event)
            >
                {content}
            </button>
        </div>
    }
}

#[component]
fn CoachNote(value: Value, words: BoardWords) -> impl IntoView {
    let (class, sign) = match value {
        Value::Win { .. } => ("note win", "+"),
        Value::Draw => ("note tie", "="),
        Value::Loss { .. } => ("note loss", "−"),
        Value::Unknown => ("note", "?"),
    };
    view! {
        <span class=class>
            <b prop:textContent=sign></b>
            <span prop:textContent=(words.value)(value)></span>
        </span>
    }
}

fn states(view: CellView) -> Option<String> {
    let states = [
        (view.is_last, "last"),
        (view.line == Some(LineKind::Winning), "lit"),
        (view.line == Some(LineKind::Losing), "blamed"),
        (view.is_advised, "advised"),
        (view.is_closed(), "closed"),
    ];
    let names = Vec::from_iter(states.into_iter().filter_map(|(holds, name)| holds.then_some(name)));
    (!names.is_empty()).then(|| names.join(" "))
}
