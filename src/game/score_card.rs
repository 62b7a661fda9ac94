use leptos::prelude::*;
use tictactoe_game::Seat;
use tictactoe_text::Caption;

use crate::board::{DrawnMark, ink};
use crate::ui::{Text, When, caption, use_page, words};

/// The score, where the game on show has one.
#[component]
pub(crate) fn ScoreCard(
    /// What stands above the score, or in its place.
    children: Children,
) -> impl IntoView {
    view! {
        <div class="score">
            {children()}
            <When holds=|view| view.score().is_some()>
                <SeriesScore />
            </When>
        </div>
    }
}

#[component]
fn SeriesScore() -> impl IntoView {
    let page = use_page();
    let score = Memo::new(move |_| page.view.score());
    let has_scored = move |seat: Option<Seat>| {
        score.read().as_ref().is_some_and(|score| score.counts_round_on_show)
            && page.view.ending().is_some_and(|view| view.ending.winner() == seat)
    };
    let wins = move |seat: Seat| {
        let tally = move || score.get().map(|score| score.tallies[seat].clone());
        let mark = Memo::new(move |_| tally().map(|tally| tally.mark));
        view! {
            <div
                class:scored=move || has_scored(Some(seat))
                class:nil=move || tally().is_some_and(|tally| tally.wins == 0)
                data-ink=move || mark.get().map(ink)
            >
                <dt>
                    {move || mark.get().map(|mark| view! { <DrawnMark mark /> })}
                    <Text value=move || tally().map(|tally| words().wins_of(&tally.name)) attr:class="unseen" />
                </dt>
                <dd><Text value=move || tally().map(|tally| tally.wins.to_string()) /></dd>
            </div>
        }
    };

    view! {
        <section aria-label=caption(Caption::Score)>
            <h2><Text value=move || score.get().map(|score| words().round(score.round)) /></h2>
            <dl>
                {wins(Seat::Left)}
                <div class:scored=move || has_scored(None)>
                    <dt prop:textContent=caption(Caption::Ties)></dt>
                    <dd><Text value=move || score.get().map(|score| score.ties.to_string()) /></dd>
                </div>
                {wins(Seat::Right)}
            </dl>
        </section>
    }
}
