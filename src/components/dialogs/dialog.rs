use leptos::prelude::*;
use tictactoe_controller::{Event, FormEvent};

use super::game_form::GameForm;
use super::invitation::Invitation;
use super::name_form::NameForm;
use super::recent_games::RecentGames;
use super::setup_form::SetupForm;
use crate::components::when::When;
use crate::effects::dialog;
use crate::page::use_page;

pub(super) const TITLE_ID: &str = "dialog-title";

/// The page's one `<dialog>`, which a form opens once it is inside. The element stays mounted, because
/// removing an open dialog loses the keyboard's place.
#[component]
pub(crate) fn Dialog() -> impl IntoView {
    let page = use_page();
    let is_empty = Memo::new(move |_| !page.view.read().has_dialog());
    Effect::new(move || {
        if is_empty.get() {
            dialog::close();
        }
    });
    let cancel = move || page.send(Event::Form(FormEvent::Cancel));

    view! {
        <dialog
            id=dialog::ID
            aria-labelledby=TITLE_ID
            on:cancel=move |_: web_sys::Event| cancel()
            // A browser may close it with no `cancel`. This event comes late, even after a reopening.
            on:close=move |_| {
                if !dialog::is_open() {
                    cancel();
                }
            }
        >
            <When holds=|view| view.setup.is_some()>
                <SetupForm />
            </When>
            <When holds=|view| view.naming.is_some()>
                <NameForm />
            </When>
            <When holds=|view| view.opening.is_some()>
                <GameForm />
            </When>
            <When holds=|view| view.recent.is_some()>
                <RecentGames />
            </When>
            <When holds=|view| view.invitation.is_some()>
                <Invitation />
            </When>
        </dialog>
    }
}
