use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_game::Seat;
use tictactoe_text::Caption;

use super::button::Button;
use crate::board::{DrawnMark, ink};
use crate::page::use_page;
use crate::text::{Text, words};

#[component]
pub(super) fn PlayerCard(seat: Seat) -> impl IntoView {
    let page = use_page();
    let card = move || page.view.read().cards[seat].clone();
    let mark = Memo::new(move |_| card().mark);

    view! {
        <section
            class=if seat == Seat::Left { "card left" } else { "card right" }
            aria-label=words().seat(seat)
            aria-current=move || card().is_to_move().then_some("true")
            data-ink=move || ink(mark.get())
        >
            <h2 dir="auto"><Text value=move || Some(words().name(&card().name)) /></h2>
            {move || view! { <DrawnMark mark=mark.get() /> }}
            <span class="unseen"><Text value=move || Some(mark.get().to_string()) /></span>
            <p><Text value=move || card().state.map(|state| words().card_state(state)) /></p>
            <Show when=move || card().can_rename>
                <Button label=Caption::Rename class="quiet" event=Event::Open(DialogKind::Rename(seat)) />
            </Show>
        </section>
    }
}
