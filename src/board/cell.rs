//! One cell: a button with its mark, a mark that it might get, or what the coach says of it.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use tictactoe_board::{CellView, CoachNote, LineKind};
use tictactoe_engine::Value;
use tictactoe_game::Mark;

use super::cursor::{Cursor, cell_id};
use super::{BoardWords, DrawnMark, ink};

#[component]
pub(super) fn CellButton(
    view: ReadSignal<CellView>,
    is_playable: ReadSignal<bool>,
    words: BoardWords,
    cursor: Cursor,
) -> impl IntoView {
    let cell = view.read_untracked().cell;
    let face = Memo::new(move |_| view.with(|view| (view.mark, view.step, view.note, view.played)));
    let content = move || match face.get() {
        (Some(mark), ..) => Some(EitherOf3::A(view! { <DrawnMark mark /> })),
        (_, Some((number, mark)), ..) => Some(EitherOf3::B(view! { <FaintMark mark number=Some(number) /> })),
        (.., Some(note), None) => Some(EitherOf3::C(view! { <Note note words /> })),
        (.., played) => played.map(|mark| EitherOf3::B(view! { <FaintMark mark number=None /> })),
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
fn FaintMark(mark: Mark, number: Option<usize>) -> impl IntoView {
    let number = || number.map(|number| number.to_string()).unwrap_or_default();
    view! {
        <span class="faint" data-ink=ink(mark) style=("--step", number())>
            <DrawnMark mark />
            <b prop:textContent=number()></b>
        </span>
    }
}

#[component]
fn Note(note: CoachNote, words: BoardWords) -> impl IntoView {
    let (class, sign, percent) = match note {
        CoachNote::Proved(Value::Win { .. }) => ("note win", "+", None),
        CoachNote::Proved(Value::Draw) => ("note tie", "=", None),
        CoachNote::Proved(Value::Loss { .. }) => ("note loss", "−", None),
        CoachNote::Proved(Value::Unknown) | CoachNote::Unrefuted => ("note", "?", None),
        CoachNote::Estimate(percent) => ("note estimate", "~", Some(percent.to_string())),
        CoachNote::Unmarked(_) => return None,
    };
    Some(view! {
        <span class=class>
            <b data-percent=percent prop:textContent=sign></b>
            <span prop:textContent=(words.note)(note)></span>
        </span>
    })
}

fn states(view: CellView) -> Option<String> {
    let states = [
        (view.is_last, "last"),
        (view.line == Some(LineKind::Winning), "lit"),
        (view.line == Some(LineKind::Losing), "blamed"),
        (view.is_advised, "advised"),
        (view.played.is_some(), "played"),
        (view.is_closed(), "closed"),
    ];
    let names = Vec::from_iter(states.into_iter().filter_map(|(holds, name)| holds.then_some(name)));
    (!names.is_empty()).then(|| names.join(" "))
}
