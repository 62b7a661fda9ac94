use leptos::prelude::*;

use super::controls::{button, when};
use super::move_list::MoveList;
use super::review::Review;
use crate::browser::focus;
use crate::browser::tasks::effect;
use crate::state::{Panel, Table};

/// The move list or the review: beside the board on a wide screen, and under it on a phone.
#[component]
pub(super) fn SidePanel(table: &'static Table) -> impl IntoView {
    let is_open = move |panel| move || table.panel.get() == Some(panel);
    (
        when(is_open(Panel::Moves), move || frame(table, "Moves", view! { <MoveList table /> }.into_any())),
        when(is_open(Panel::Review), move || frame(table, "Review", view! { <Review table /> }.into_any())),
    )
}

fn frame(table: &'static Table, title: &'static str, content: AnyView) -> AnyView {
    let close = move || {
        table.show_panel(None);
        focus::move_to_board();
    };
    let return_to_play = move || {
        table.look_at(None);
        focus::move_to_board();
    };
    effect(|| focus::move_to("panel"));

    view! {
        <section id="panel" class="panel" tabindex="-1" aria-label=title>
            <h2>{title}</h2>
            {button("Close", "quiet close", close)}
            {content}
            {when(move || table.is_looking_back(), move || button("Return to play", "pill", return_to_play))}
        </section>
    }
    .into_any()
}
