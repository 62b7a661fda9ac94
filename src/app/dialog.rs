use leptos::prelude::*;
use tictactoe_controller::{Event, FormEvent};

use crate::effects::dialog;
use crate::game::NameForm;
use crate::library::RecentGames;
use crate::live::Invitation;
use crate::opened::{OpenGameButton, OpenGameForm};
use crate::play::SetupForm;
use crate::ui::{When, use_page};

/// The page's one `<dialog>`, which a form opens once it is inside. The element stays mounted, because
/// removing an open dialog loses the keyboard's place.
#[component]
pub(super) fn Dialog() -> impl IntoView {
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
            aria-labelledby=dialog::TITLE_ID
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
                <OpenGameForm />
            </When>
            <When holds=|view| view.recent.is_some()>
                <RecentGames><OpenGameButton /></RecentGames>
            </When>
            <When holds=|view| view.invitation.is_some()>
                <Invitation />
            </When>
        </dialog>
    }
}
