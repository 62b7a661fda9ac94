use leptos::prelude::*;

use super::controls::{button, text, when};
use crate::state::words::{Clause, status};
use crate::state::{Panel, Table};

#[component]
pub(super) fn StatusLine(table: &'static Table) -> impl IntoView {
    let clause = move |index: usize| match table.remark.get() {
        Some(remark) => Clause::new("", if index == 0 { &remark } else { "" }),
        None => status(&table.series.read(), &table.position.read())[index].clone(),
    };
    let name = move |index| text(move || clause(index).name);
    let words = move |index| text(move || clause(index).words);
    let may_review =
        move || table.series.read().outcome().is_some() && table.panel.get() != Some(Panel::Review);
    let review = move || button("Review", "pill", move || table.show_panel(Some(Panel::Review)));

    view! {
        <div class="status">
            <p role="status"><bdi>{name(0)}</bdi>{words(0)}<bdi>{name(1)}</bdi>{words(1)}</p>
            {when(may_review, review)}
        </div>
    }
}
