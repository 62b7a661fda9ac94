use leptos::prelude::*;
use tictactoe_controller::puzzles::PuzzleView;
use tictactoe_puzzles::Cost;
use tictactoe_text::Caption;

use crate::effects::clock::{self, DateStyle};
use crate::ui::{Text, caption, use_page, words};

/// What the puzzle has cost, under its date, its place in a lesson or the player's rating, where a series has its score.
#[component]
pub(crate) fn PuzzleTally() -> impl IntoView {
    let page = use_page();
    let day = Memo::new(move |_| Some(page.view.puzzle()?.daily?.day));
    let heading = move || {
        let Some(day) = day.get() else {
            let PuzzleView { lesson, rating, cost, .. } = page.view.puzzle()?;
            let place = lesson.map(|lesson| words().part_of_whole(lesson.number, lesson.length));
            return place
                .or(rating.map(|_| words().rating(rating)))
                .or(cost.map(|_| words().board_name(page.view.rules())));
        };
        Some(clock::date(day, DateStyle::Brief, words().language()))
    };
    let count = move |label: Caption, of: fn(Cost) -> u32| {
        let count = move || Some(of(page.view.puzzle()?.cost.unwrap_or_default()).to_string());
        view! { <div><dt prop:textContent=caption(label)></dt><dd><Text value=count /></dd></div> }
    };

    view! {
        <section aria-label=move || words().puzzle_tally(day.get().is_some())>
            <h2><Text value=heading /></h2>
            <dl>{count(Caption::Misses, |cost| cost.misses)}{count(Caption::Hints, |cost| cost.hints)}</dl>
        </section>
    }
}
