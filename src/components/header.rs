use leptos::prelude::*;
use tictactoe_controller::{DailyEvent, Event, LiveEvent};
use tictactoe_text::Caption;

use super::controls::Button;
use super::icon::Icon;
use super::when::When;
use crate::page::use_page;
use crate::text::{caption, length_of};

#[component]
pub(super) fn Header() -> impl IntoView {
    let (page, title) = (use_page(), caption(Caption::Title));

    view! {
        <header
            class:leading=move || page.view.read().visit.is_some()
            class:rejoining=move || page.view.read().controls.can_rejoin
        >
            <h1 style=("--length", move || length_of(&title())) prop:textContent=title></h1>
            <When holds=|view| view.visit.is_some()>
                <Button label=Caption::BackToMyGame icon=Icon::Back class="quiet" event=Event::BackToOwnGame />
            </When>
            <When holds=|view| view.visit.is_none()>
                <Button label=Caption::Daily icon=Icon::Calendar class="quiet daily" event=Event::Daily(DailyEvent::Today) />
            </When>
            <When holds=|view| view.controls.can_rejoin>
                <Button
                    label=Caption::LiveGame
                    icon=Icon::Send
                    class="quiet rejoin"
                    event=Event::Live(LiveEvent::Rejoin)
                    attr:aria-label=caption(Caption::BackToLiveGame)
                />
            </When>
        </header>
    }
}
