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
    let name = move |index| {
        let ending = text(move || clause(index).ending.to_owned());
        view! { <span class="unbroken"><bdi>{text(move || clause(index).name)}</bdi>{ending}</span> }
    };
    let words = move |index| text(move || clause(index).words);
    let may_review =
        move || table.series.read().outcome().is_some() && table.panel.get() != Some(Panel::Review);
    let review = move || button("Review", "pill", move || table.show_panel(Some(Panel::Review)));

    view! {
        <div class="status">
            <p role="status">{name(0)}{words(0)}{name(1)}{words(1)}</p>
            {when(may_review, review)}
        </div>
    }
}
