//! The board. It is given cells and highlights, and reports which cell was chosen.

mod cell;
mod cursor;
mod ink;

use leptos::prelude::*;
use tictactoe_game::Rules;

use self::cell::cell_button;
use self::cursor::Cursor;
use super::controls::{live, word};
use super::mark;
use crate::browser::tasks::effect;
use crate::state::cells::{CellView, Scene};
use crate::state::{Table, coach};

/// Past this many cells, a board gets more room and always shows its coordinates.
const MOST_CELLS_OF_A_SMALL_BOARD: usize = 25;

#[component]
pub(super) fn Board(table: &'static Table) -> impl IntoView {
    let rules = Memo::new(move |_| table.shown.read().rules());
    live(move || {
        let rules = rules.get();
        untrack(|| board_of(table, rules))
    })
}

fn board_of(table: &'static Table, rules: Rules) -> AnyView {
    let cursor = Cursor::new(table, rules);
    let views = cell_signals(table);
    let mut cells = rules.cells().zip(views).map(|(cell, view)| cell_button(cell, view, cursor));
    let row = |_| {
        view! { <div role="row">{cells.by_ref().take(rules.width().into()).collect::<Vec<_>>()}</div> }
            .into_any()
    };
    let rows: Vec<AnyView> = (0..rules.height()).map(row).collect();
    let class = if rules.cell_count() > MOST_CELLS_OF_A_SMALL_BOARD { "board big" } else { "board" };
    // Only once the game is over: a colour set here restyles every cell.
    let line_ink = move || {
        table.position.read().to_move().map_or_else(|| Scene::of(table).ink().map(mark::ink), |_| None)
    };
    let flip = move || match table.restarts.get() {
        0 => None,
        // Two names for one animation, because only a change of name starts it again.
        count => Some(if count % 2 == 0 { "even" } else { "odd" }),
    };

    view! {
        <div
            class=class
            style=("--columns", rules.width().to_string())
            style=("--rows", rules.height().to_string())
            data-ink=word(line_ink)
        >
            <div class="sheet" data-flip=word(flip)>{ink::grid_lines(rules)}</div>
            {coordinates(rules)}
            <div role="grid" aria-label="Board" aria-describedby="rule" on:keydown=move |event| cursor.press(&event)>
                {rows}
            </div>
            {ink::overlay(table, rules, cursor)}
        </div>
        {rule_line(rules)}
    }
    .into_any()
}

/// A signal for each cell, set only when that cell changes. Memos would all wake on every move.
fn cell_signals(table: &'static Table) -> Vec<RwSignal<CellView>> {
    let values = coach::values(table);
    let views = move || Scene::of(table).cells(table.is_persons_turn(), table.advised.get(), &values());
    let signals: Vec<RwSignal<CellView>> = views().into_iter().map(RwSignal::new).collect();
    let targets = signals.clone();
    effect(move || {
        for (signal, view) in targets.iter().zip(views()) {
            if signal.get_untracked() != view {
                signal.set(view);
            }
        }
    });
    signals
}

/// Columns have letters above for the notation, and numbers below for the status.
fn coordinates(rules: Rules) -> AnyView {
    let label = |label: String| view! { <span>{label}</span> }.into_any();
    let letters =
        rules.cells().take(rules.width().into()).map(|cell| label(cell.column_letter().to_string()));
    let numbers = |count: u8| (1..=count).map(|number| label(number.to_string())).collect::<Vec<_>>();
    view! {
        <div class="letters" aria-hidden="true">{letters.collect::<Vec<_>>()}</div>
        <div class="numbers" aria-hidden="true">{numbers(rules.height())}</div>
        <div class="letters below" aria-hidden="true">{numbers(rules.width())}</div>
    }
    .into_any()
}

fn rule_line(rules: Rules) -> AnyView {
    let how_to_play = rules.how_to_play().map_or_else(
        || ().into_any(),
        |text| view! { <details><summary>"How to play"</summary><p>{text}</p></details> }.into_any(),
    );
    view! { <div class="rule"><p id="rule">{rules.goal()}</p>{how_to_play}</div> }.into_any()
}
