//! One cell: a button with its mark, a mark that it might get, or what the coach says of it.

use leptos::either::Either;
use leptos::prelude::*;
use tictactoe_board::{CellView, CoachNote, LineKind};
use tictactoe_engine::Value;
use tictactoe_game::Mark;

use super::cursor::{Cursor, cell_id};
use super::faint::FaintMark;
use super::mark::DrawnMark;
use super::stone::Stone;
use super::words::BoardWords;

#[component]
pub(super) fn CellButton(
    view: ReadSignal<CellView>,
    is_playable: ReadSignal<bool>,
    words: BoardWords,
    cursor: Cursor,
    has_stones: bool,
) -> impl IntoView {
    let cell = view.read_untracked().cell;
    // A mark that has just vanished keeps its drawing, so that it can be seen to leave.
    let mark = Memo::new(move |_| {
        view.with(|view| view.mark.or(view.vanished).filter(|_| view.stays_until.is_none()))
    });
    let drawn_mark = move |mark: Mark| {
        if has_stones {
            Either::Left(view! { <Stone mark /> })
        } else {
            Either::Right(view! { <DrawnMark mark /> })
        }
    };
    let advice = Memo::new(move |_| view.with(|view| (FaintMark::all_on(view), view.note)));
    let drawn_advice = move || match advice.get() {
        (marks, Some(note)) if marks.is_empty() => Either::Left(view! { <Note note words /> }),
        (marks, _) => Either::Right(FaintMark::draw_all(marks)),
    };

    view! {
        <div role="gridcell">
            <button
                type="button"
                id=cell_id(cell)
                class="cell"
                data-state=move || view.with(states)
                data-queue=move || view.read().place_in_queue.map(|place| place.to_string())
                data-number=move || view.read().number.map(|number| number.to_string())
                aria-label=move || view.with(words.cell)
                aria-disabled=move || (!is_playable.get()).then_some("true")
                tabindex=move || if cursor.is_tab_stop(cell) { "0" } else { "-1" }
                on:click=move |event| cursor.click(cell, &event)
                on:focus=move |_| cursor.focus(cell)
                on:pointerenter=move |event| cursor.hover(Some(cell), &event)
                on:pointerleave=move |event| cursor.hover(None, &event)
            >
                {move || mark.get().map(drawn_mark)}
                {drawn_advice}
            </button>
        </div>
    }
}

#[component]
fn Note(note: CoachNote, words: BoardWords) -> impl IntoView {
    let (class, sign, percent) = match note {
        CoachNote::Proved(Value::Win { .. }) => ("note win", "+", None),
        CoachNote::Proved(Value::Draw) => ("note tie", "=", None),
        CoachNote::Proved(Value::Loss { .. }) => ("note loss", "−", None),
        CoachNote::Proved(Value::Unknown) | CoachNote::Unrefuted => ("note", "?", None),
        CoachNote::Estimate(percent) => ("note estimate", "", Some(percent.to_string())),
        CoachNote::Unmarked(_) => return None,
    };
    Some(view! {
        <span class=class>
            <b data-percent=percent prop:textContent=sign></b>
            <span prop:textContent=move || (words.note)(note)></span>
        </span>
    })
}

fn states(view: &CellView) -> Option<String> {
    let states = [
        (view.is_last, "last"),
        (view.line == Some(LineKind::Winning), "lit"),
        (view.line == Some(LineKind::Losing), "blamed"),
        (view.foul.is_some(), "forbidden"),
        (view.vanishes_next, "fading"),
        (view.vanished.is_some(), "emptied"),
        (view.is_advised, "advised"),
        (view.played.is_some(), "played"),
        (view.is_closed(), "closed"),
        (view.number.is_some_and(|number| number >= 100), "long-number"),
    ];
    let names = Vec::from_iter(states.into_iter().filter_map(|(holds, name)| holds.then_some(name)));
    (!names.is_empty()).then(|| names.join(" "))
}
