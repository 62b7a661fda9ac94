use leptos::prelude::*;
use tictactoe_game::{Seat, Series};

use super::controls::{button, live, text, when, word};
use super::mark::ink;
use crate::state::{Purpose, Table};

/// The player's own score, which practice leaves as it is. A shared game has none.
#[component]
pub(super) fn ScoreCard(table: &'static Table) -> impl IntoView {
    let is_shared = Memo::new(move |_| table.is_shared());
    live(move || {
        if is_shared.get() {
            let caption = move || match table.purpose() {
                Some(Purpose::Practice) => "Practice on a shared game.".to_owned(),
                _ => "A shared game. Share sends it back.".to_owned(),
            };
            return view! { <p class="score">{text(caption)}</p> }.into_any();
        }
        let reset = move || button("Reset score", "quiet", move || table.change(Series::reset_score));
        let practice = || view! { <span>"Practice does not count"</span> }.into_any();
        view! {
            <section class="score" aria-label="Score">
                <h2>{text(move || format!("Round {}", table.own().round()))}</h2>
                <dl>{[Some(Seat::Left), None, Some(Seat::Right)].map(|seat| tally(table, seat)).into_iter().collect_view()}</dl>
                {when(move || table.purpose().is_none(), reset)}
                {when(move || table.purpose().is_some(), practice)}
            </section>
        }
        .into_any()
    })
}

/// A seat's wins or, with no seat, the ties.
fn tally(table: &'static Table, seat: Option<Seat>) -> AnyView {
    let name = move || seat.map_or_else(|| "Ties".to_owned(), |seat| table.own().name(seat).to_owned());
    let count = move || {
        let score = table.own().score();
        seat.map_or(score.ties(), |seat| score.wins(seat)).to_string()
    };
    view! {
        <div data-ink=word(move || seat.map(|seat| ink(table.own().mark(seat))))>
            <dt dir="auto">{text(name)}</dt>
            <dd>{text(count)}</dd>
        </div>
    }
    .into_any()
}
