use leptos::prelude::*;
use tictactoe_game::Series;

use super::choices::checkbox;
use super::controls::{button, guarded_button};
use super::share::Share;
use crate::state::{Panel, Table, coach};

/// The quiet row under the main buttons.
#[component]
pub(super) fn Tools(table: &'static Table) -> impl IntoView {
    let series = table.series;
    let toggle_moves = move || {
        table.show_panel((table.panel.get_untracked() != Some(Panel::Moves)).then_some(Panel::Moves));
    };
    let set_coach = move |is_on| table.configure(|settings| settings.coach = is_on);

    view! {
        <div class="tools">
            {guarded_button("Undo", "quiet", move || series.read().can_undo(), move || table.change(Series::undo))}
            {guarded_button("Redo", "quiet", move || series.read().can_redo(), move || table.change(Series::redo))}
            {guarded_button("Hint", "quiet", move || table.is_persons_turn(), coach::hints(table))}
            {checkbox("Coach", move || Some(series.read().settings().coach), set_coach)}
            {button("Moves", "quiet", toggle_moves)}
            <Share table />
        </div>
    }
}
