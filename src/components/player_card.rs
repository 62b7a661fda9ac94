use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_game::Seat;
use tictactoe_text::Caption;

use super::button::Button;
use crate::board::{DrawnMark, ink};
use crate::page::use_page;
use crate::text::words;

#[component]
pub(super) fn PlayerCard(seat: Seat) -> impl IntoView {
    let page = use_page();
    let card = page.select(move |view| view.cards[seat].clone());
    let name = page.select(move |view| words().name(&view.cards[seat].name));
    let mark = page.select(move |view| view.cards[seat].mark);
    let state = move || card.read().state.map(|state| words().card_state(state)).unwrap_or_default();

    view! {
        <section
            class=if seat == Seat::Left { "card left" } else { "card right" }
            aria-label=words().seat(seat)
            aria-current=move || card.read().is_to_move().then_some("true")
            data-ink=move || ink(mark.get())
        >
            <h2 dir="auto" prop:textContent=name></h2>
            {move || view! { <DrawnMark mark=mark.get() /> }}
            <span class="unseen" prop:textContent=move || mark.get().to_string()></span>
            <p prop:textContent=state></p>
            <Show when=move || card.read().can_rename>
                <Button label=Caption::Rename class="quiet" event=Event::Open(DialogKind::Rename(seat)) />
            </Show>
        </section>
    }
}
