//! The labels around the grid.

use leptos::prelude::*;
use tictactoe_game::Rules;

/// Letters along the top and numbers down the side, as in the notation.
#[component]
pub(super) fn Coordinates(rules: Rules) -> impl IntoView {
    let label = |label: String| view! { <span>{label}</span> };
    let letters =
        rules.cells().take(rules.width().into()).map(|cell| label(cell.column_letter().to_string()));
    let numbers = (1..=rules.height()).map(|number| label(number.to_string()));

    view! {
        <div class="letters" aria-hidden="true" translate="no">{letters.collect_view()}</div>
        <div class="numbers" aria-hidden="true">{numbers.collect_view()}</div>
    }
}
