use leptos::prelude::*;
use tictactoe_controller::{CardState, Ending};
use tictactoe_game::Seat;

use super::icon::{DrawnIcon, Icon};
use crate::board::ink;
use crate::page::use_page;
use crate::text::{PassageText, Text, words};

#[component]
pub(super) fn StatusLine() -> impl IntoView {
    let page = use_page();
    let ending = move || page.view.read().ending;
    let leading_ink = move || {
        let view = page.view.read();
        let mut cards = [Seat::Left, Seat::Right].into_iter().map(|seat| &view.cards[seat]);
        cards
            .find(|card| card.is_to_move() || card.state == Some(CardState::Winner))
            .map(|card| ink(card.mark))
    };
    // It gives up its line to the pointer to "Play again".
    let consoled = Memo::new(move |_| Some(ending().filter(|view| view.nudges == 0)?.ending));
    let consolation = move |ending: Ending| {
        let text = words().consolation(ending)?;
        let icon = if ending == Ending::Tie { Icon::Equals } else { Icon::Heart };
        Some(view! { <p class="consolation"><DrawnIcon icon /><Text value=Some(text) /></p> })
    };

    view! {
        <div class="status" class:result=move || ending().is_some() data-ink=leading_ink>
            <p role="status"><PassageText value=move || words().status(&page.view.read().status) /></p>
            {move || consoled.get().and_then(consolation)}
        </div>
    }
}
