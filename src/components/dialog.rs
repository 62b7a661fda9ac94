//! The page's one `<dialog>`, and the forms that it can hold.

mod name;
mod setup;

use leptos::prelude::*;

use self::name::NameForm;
use self::setup::SetupForm;
use super::controls::{live, text, when};
use crate::browser::tasks::effect;
use crate::browser::{dialog, focus};
use crate::state::{Dialog, Table};

/// The element stays mounted, because removing an open dialog loses the keyboard's place.
/// Its form is built afresh on each opening, so a cancelled one leaves nothing behind.
#[component]
pub(super) fn Dialogs(table: &'static Table) -> impl IntoView {
    // No button opened the first visit's dialog, so the browser has nowhere to return the focus.
    let is_unprompted = StoredValue::new(table.dialog.get_untracked().is_some());
    let form = move || {
        let wanted = table.dialog.get();
        // Effects run once the form is in the page.
        effect(move || {
            dialog::set_open(wanted.is_some());
            if let Some(wanted) = wanted {
                focus::move_to(first_field(wanted));
            } else if is_unprompted.get_value() {
                is_unprompted.set_value(false);
                focus::move_to_board();
            }
        });
        match wanted {
            None => ().into_any(),
            Some(Dialog::Setup) => view! { <SetupForm table is_custom=false /> }.into_any(),
            Some(Dialog::CustomBoard) => view! { <SetupForm table is_custom=true /> }.into_any(),
            Some(Dialog::AddPlayer) => view! { <NameForm table renaming=None /> }.into_any(),
            Some(Dialog::Rename(seat)) => view! { <NameForm table renaming=Some(seat) /> }.into_any(),
        }
    };
    // Escape closes it behind the signal's back, and the event can arrive after a reopening.
    let on_close = move |_| {
        if !dialog::is_open() && table.dialog.get_untracked().is_some() {
            cancel(table);
        }
    };

    view! { <dialog id=dialog::ID aria-labelledby="dialog-title" on:close=on_close>{live(form)}</dialog> }
}

const fn first_field(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::Setup => "dialog-title",
        Dialog::CustomBoard => "width",
        Dialog::AddPlayer | Dialog::Rename(_) => "name",
    }
}

fn cancel(table: &'static Table) {
    if table.dialog.get_untracked() == Some(Dialog::Setup) {
        // Saving the series as it is keeps the first visit's dialog from coming back.
        table.change(|_| ());
    }
    table.dialog.set(None);
}

fn title(words: &'static str) -> AnyView {
    view! { <h2 id="dialog-title" tabindex="-1">{words}</h2> }.into_any()
}

/// What is wrong with the form, unless that is empty.
fn fault_line(fault: RwSignal<String>) -> AnyView {
    let line = move || view! { <p class="fault" role="alert">{text(move || fault.get())}</p> }.into_any();
    when(move || !fault.read().is_empty(), line)
}
