use leptos::prelude::*;
use tictactoe_daily::Cost;
use tictactoe_text::Caption;

use crate::effects::clock::{self, DateStyle};
use crate::ui::{Text, caption, use_page, words};

/// The puzzle's date and what it has cost, where a series has its score.
#[component]
pub(crate) fn PuzzleTally() -> impl IntoView {
    let page = use_page();
    let day = Memo::new(move |_| Some(page.view.puzzle()?.day));
    let date = move || Some(clock::date(day.get()?, DateStyle::Brief, words().language()));
    let count = move |label: Caption, of: fn(Cost) -> u32| {
        let count = move || Some(of(page.view.puzzle()?.cost.unwrap_or_default()).to_string());
        view! { <div><dt prop:textContent=caption(label)></dt><dd><Text value=count /></dd></div> }
    };

    view! {
        <section aria-label=move || words().puzzle_tally()>
            <h2><Text value=date /></h2>
            <dl>{count(Caption::Misses, |cost| cost.misses)}{count(Caption::Hints, |cost| cost.hints)}</dl>
        </section>
    }
}
