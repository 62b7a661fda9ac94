//! Telling the player that games wait for them, wherever they are looking.

use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::LiveEvent;

use crate::effects::notification;
use crate::ui::{Text, effect, use_page, words};

/// The id of the words that describe the count. The button that holds it keeps its name.
pub(crate) const WAITING_ID: &str = "waiting";

/// The number on "My games". It also keeps the app's badge, and shows any notification.
#[component]
pub(crate) fn WaitingCount() -> impl IntoView {
    let page = use_page();
    let count = Memo::new(move |_| Some(page.view.live().waiting).filter(|&count| count > 0));
    effect(move || notification::set_badge(count.get()));

    let notifies = Memo::new(move |_| page.view.live().notifies);
    effect(move || {
        if notifies.get() {
            notification::note_when_in_view();
        }
    });
    let serial = Memo::new(move |_| page.view.live().notification.map(|latest| latest.serial));
    effect(move || {
        let (latest, words) = untrack(|| (page.view.live().notification, words()));
        if let Some(latest) = serial.get().and(latest) {
            let (title, body, key) =
                (words.row_title(&latest.game), words.notification(&latest.game), latest.game.key);
            notification::show(title, body, latest.link, move || {
                page.send(Event::Live(LiveEvent::Open(key)))
            });
        }
    });

    view! {
        <b class="count" aria-hidden="true" hidden=move || count.get().is_none()>
            <Text value=move || count.get().map(|count| count.to_string()) />
        </b>
        <Text value=move || count.get().map(|count| words().games_waiting(count)) attr:id=WAITING_ID attr:hidden=true />
    }
}
