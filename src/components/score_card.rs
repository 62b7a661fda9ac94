use leptos::prelude::*;
use tictactoe_controller::{Event, ScoreView, Tally, VisitView};
use tictactoe_game::Seat;
use tictactoe_text::Caption;

use super::button::Button;
use crate::board::ink;
use crate::flow::ShowSome;
use crate::page::use_page;
use crate::text::{caption, words};

/// The player's own score, which practice leaves as it is, or else what kind of game this is.
#[component]
pub(super) fn ScoreCard() -> impl IntoView {
    let page = use_page();
    let score = page.select(|view| view.score.clone());

    view! {
        <ShowSome value=score let:score>
            <Standings score />
        </ShowSome>
        <Show when=move || score.read().is_none()>
            <div class="score">
                <VisitNote />
            </div>
        </Show>
    }
}

#[component]
fn Standings(score: Memo<ScoreView>) -> impl IntoView {
    let can_reset = use_page().select(|view| view.controls.can_arrange);
    let tally = move |seat: Seat| Signal::derive(move || score.read().tallies[seat].clone());

    view! {
        <section class="score" aria-label=caption(Caption::Score)>
            <h2 prop:textContent=move || words().round(score.read().round)></h2>
            <dl>
                <Wins tally=tally(Seat::Left) />
                <div>
                    <dt>{caption(Caption::Ties)}</dt>
                    <dd prop:textContent=move || score.read().ties.to_string()></dd>
                </div>
                <Wins tally=tally(Seat::Right) />
            </dl>
            <Show when=move || can_reset.get()>
                <Button label=Caption::ResetScore class="quiet" event=Event::ResetScore />
            </Show>
            <VisitNote />
        </section>
    }
}

#[component]
fn Wins(tally: Signal<Tally>) -> impl IntoView {
    view! {
        <div data-ink=move || ink(tally.read().mark)>
            <dt dir="auto" prop:textContent=move || words().name(&tally.read().name)></dt>
            <dd prop:textContent=move || tally.read().wins.to_string()></dd>
        </div>
    }
}

#[component]
fn VisitNote() -> impl IntoView {
    view! {
        <ShowSome value=use_page().select(|view| view.visit) let:visit>
            <p prop:textContent=move || words().visit(visit.get())></p>
            <Show when=move || visit.get() == VisitView::PracticeOnShared>
                <Button label=Caption::BackToSharedGame class="pill" event=Event::BackToSharedGame />
            </Show>
        </ShowSome>
    }
}
