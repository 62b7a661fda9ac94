use leptos::prelude::*;

use super::controls::{button, when};
use crate::browser::focus;
use crate::state::{Dialog, Table};

/// The three main buttons. Over a shared or practice game, the way back takes the place of two.
#[component]
pub(super) fn Actions(table: &'static Table) -> impl IntoView {
    let opener = move |label, dialog| {
        when(
            move || table.purpose().is_none(),
            move || button(label, "", move || table.dialog.set(Some(dialog))),
        )
    };
    let back = move || {
        button("Back to my game", "", move || {
            table.go_back();
            focus::move_to_board();
        })
    };

    view! {
        <div class="actions">
            {button("Restart", "primary", move || table.restart())}
            {opener("Add player", Dialog::AddPlayer)}
            {opener("Change pieces", Dialog::Setup)}
            {when(move || table.purpose().is_some(), back)}
        </div>
    }
}
