use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::play::{LevelOffer, PlayEvent};

use crate::ui::{DrawnIcon, Icon, Text, When, use_page, words};
use crate::view::View;

/// "Try level 5": the one above after a win against the computer, and the one below after three losses.
#[component]
pub(crate) fn TryLevelButton() -> impl IntoView {
    let page = use_page();
    let icon =
        move || if offer(page.view).is_some_and(|offer| offer.is_easier) { Icon::Down } else { Icon::Up };

    view! {
        <When holds=|view| offer(view).is_some()>
            <button type="button" on:click=move |_| page.send(Event::Play(PlayEvent::TryLevel))>
                {move || view! { <DrawnIcon icon=icon() /> }}
                <Text value=move || Some(words().try_level(offer(page.view)?.level)) />
            </button>
        </When>
    }
}

fn offer(view: View) -> Option<LevelOffer> {
    view.play()?.level_offer
}
