//! The labels around the grid.

use leptos::prelude::*;
use tictactoe_game::Rules;

/// Columns have letters above for the notation, and numbers below for the status.
#[component]
pub(super) fn Coordinates(rules: Rules) -> impl IntoView {
    let label = |label: String| view! { <span>{label}</span> };
    let letters =
        rules.cells().take(rules.width().into()).map(|cell| label(cell.column_letter().to_string()));
    let numbers = |count: u8| (1..=count).map(|number| label(number.to_string())).collect_view();

    view! {
        <div class="letters" aria-hidden="true" translate="no">{letters.collect_view()}</div>
        <div class="numbers" aria-hidden="true">{numbers(rules.height())}</div>
        <div class="letters below" aria-hidden="true">{numbers(rules.width())}</div>
    }
}
