//! The cells, in rows.

use leptos::prelude::*;
use tictactoe_board::{BoardView, has_stones};

use super::cell::CellButton;
use super::cursor::Cursor;
use super::words::BoardWords;

#[component]
pub(super) fn Grid(
    board: Signal<BoardView>,
    words: BoardWords,
    cursor: Cursor,
    described_by: &'static str,
) -> impl IntoView {
    let rules = board.read_untracked().rules();
    let views = signal_each(move || board.read().cells());
    let playable =
        signal_each(move || board.with(|board| rules.cells().map(|cell| board.is_playable(cell)).collect()));
    let mut cells = views
        .into_iter()
        .zip(playable)
        .map(|(view, is_playable)| view! { <CellButton view is_playable words cursor has_stones=has_stones(rules) /> });
    let rows = (0..rules.height())
        .map(|_| view! { <div role="row">{cells.by_ref().take(rules.width().into()).collect_view()}</div> })
        .collect_view();

    view! {
        <div
            role="grid"
            aria-label=words.name
            aria-describedby=described_by
            on:pointerdown=move |event| cursor.land(&event)
            on:keydown=move |event| cursor.press(&event)
        >
            {rows}
        </div>
    }
}

/// A signal for each item, set only when that item changes. Memos would all wake on every move.
fn signal_each<T>(items: impl Fn() -> Vec<T> + 'static) -> Vec<ReadSignal<T>>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let mut shown = untrack(&items);
    let (readers, writers): (Vec<ReadSignal<T>>, Vec<WriteSignal<T>>) =
        shown.iter().cloned().map(signal).unzip();
    Effect::new(move || {
        for ((old, new), writer) in shown.iter_mut().zip(items()).zip(&writers) {
            if *old != new {
                old.clone_from(&new);
                writer.set(new);
            }
        }
    });
    readers
}
