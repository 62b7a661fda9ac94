use leptos::prelude::*;
use tictactoe_game::{Outcome, Seat};

use super::controls::{button, flag, live, text, when, word};
use super::mark::{drawn_mark, ink};
use crate::state::{Dialog, Table};

#[component]
pub(super) fn PlayerCard(table: &'static Table, seat: Seat) -> impl IntoView {
    let series = table.series;
    let mark = move || series.read().mark(seat);
    let is_to_move = move || series.read().to_move() == Some(seat) && !table.is_looking_back();
    let is_computer = move || series.read().computer_at(seat).is_some();
    let state = move || match series.read().outcome() {
        _ if table.is_looking_back() => "",
        Some(Outcome::Won { seat: winner, .. }) if winner == seat => "Winner",
        _ if is_to_move() && is_computer() => "Thinking…",
        _ if is_to_move() => "Your turn",
        _ => "",
    };
    let rename = move || button("Rename", "quiet", move || table.dialog.set(Some(Dialog::Rename(seat))));

    view! {
        <section
            class=if seat == Seat::Left { "card left" } else { "card right" }
            aria-label=seat.label()
            aria-current=flag(is_to_move)
            data-ink=word(move || Some(ink(mark())))
        >
            <h2 dir="auto">{text(move || series.read().name(seat).to_owned())}</h2>
            {live(move || drawn_mark(mark()))}
            <span class="unseen">{text(move || mark().to_string())}</span>
            <p>{text(move || state().to_owned())}</p>
            {when(move || !is_computer() && table.purpose().is_none(), rename)}
        </section>
    }
}
