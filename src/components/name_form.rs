use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tictactoe_game::{Mark, Seat, Vacancy};

use super::{cancel, fault_line, title};
use crate::browser::composed;
use crate::components::choices::{radio_group, text_field};
use crate::components::controls::{button, text, when};
use crate::state::Table;
use crate::state::words::sentence;

/// Adds a player or, given a seat, renames the one who sits there.
#[component]
pub(super) fn NameForm(table: &'static Table, renaming: Option<Seat>) -> impl IntoView {
    let series = table.series.get_untracked();
    let name = RwSignal::new(renaming.map_or("", |seat| series.name(seat)).to_owned());
    let mark = RwSignal::new(series.mark(Seat::Left));
    let fault = RwSignal::new(String::new());
    let vacancy = series.vacancy();

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let result = composed(&name.get_untracked()).parse().and_then(|name| {
            table.change(|series| match renaming {
                Some(seat) => series.rename(seat, name),
                None => series.add_player(name, mark.get_untracked()),
            })
        });
        match result {
            Ok(()) => table.dialog.set(None),
            Err(reason) => fault.set(sentence(&reason)),
        }
    };
    let introduction = match vacancy {
        _ if renaming.is_some() => "The board and the score stay as they are.".to_owned(),
        Vacancy::First if series.game().moves().is_empty() => {
            "You take the left seat and choose your mark.".to_owned()
        }
        Vacancy::First => "You take the left seat. Changing its mark clears the board.".to_owned(),
        Vacancy::Second if series.computer_at(Seat::Right).is_some() => {
            format!(
                "You take the computer's seat and play {}. The score starts again.",
                series.mark(Seat::Right)
            )
        }
        Vacancy::Second => format!("You take the right seat and play {}.", series.mark(Seat::Right)),
        Vacancy::NewPair => "Both seats are taken, so this begins a new pair and a new score.".to_owned(),
    };
    let marks = move || {
        radio_group(
            "Mark",
            "mark",
            &[("X", Mark::X), ("O", Mark::O)],
            move || mark.get(),
            move |chosen| mark.set(chosen),
        )
    };

    view! {
        <form novalidate on:submit=submit>
            {title(if renaming.is_some() { "Rename" } else { "Add player" })}
            <p class="aside">{text(move || introduction.clone())}</p>
            {text_field("name", "Name", "text", name)}
            {fault_line(fault)}
            {when(move || renaming.is_none() && vacancy != Vacancy::Second, marks)}
            <div class="buttons">
                <button class="primary">{if renaming.is_some() { "Save" } else { "Add" }}</button>
                {button("Cancel", "", move || cancel(table))}
            </div>
        </form>
    }
}
