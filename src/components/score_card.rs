use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_game::Seat;
use tictactoe_text::Caption;

use super::button::Button;
use super::visit_note::VisitNote;
use crate::board::ink;
use crate::page::use_page;
use crate::text::{Text, caption, words};

/// The player's own score, which practice leaves as it is, or else what kind of game this is.
#[component]
pub(super) fn ScoreCard() -> impl IntoView {
    let page = use_page();
    let score = move || page.view.read().score.clone();
    let wins = move |seat: Seat| {
        let tally = move || score().map(|score| score.tallies[seat].clone());
        view! {
            <div data-ink=move || tally().map(|tally| ink(tally.mark))>
                <dt dir="auto"><Text value=move || tally().map(|tally| words().name(&tally.name)) /></dt>
                <dd><Text value=move || tally().map(|tally| tally.wins.to_string()) /></dd>
            </div>
        }
    };

    view! {
        <Show when=move || score().is_some() fallback=|| view! { <div class="score"><VisitNote /></div> }>
            <section class="score" aria-label=caption(Caption::Score)>
                <h2><Text value=move || score().map(|score| words().round(score.round)) /></h2>
                <dl>
                    {wins(Seat::Left)}
                    <div>
                        <dt>{caption(Caption::Ties)}</dt>
                        <dd><Text value=move || score().map(|score| score.ties.to_string()) /></dd>
                    </div>
                    {wins(Seat::Right)}
                </dl>
                <Show when=move || page.view.read().controls.can_arrange fallback=VisitNote>
                    <Button label=Caption::ResetScore class="quiet" event=Event::ResetScore />
                </Show>
            </section>
        </Show>
    }
}
