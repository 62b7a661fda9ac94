use std::sync::Arc;

use leptos::prelude::*;
use tictactoe_controller::opened::OpenFormEvent;
use tictactoe_controller::{DialogEvent, Event};
use tictactoe_game::Imports;
use tictactoe_text::Caption;

use crate::effects::focus;
use crate::ui::{caption, effect, use_page, words};

const TITLE_ID: &str = "choose-a-game";

/// The games of a file that has several. One that cannot be opened says why.
#[component]
pub(super) fn GameChoices(games: Arc<Imports>) -> impl IntoView {
    let (page, words) = (use_page(), untrack(words));
    let row = |(index, game)| {
        let [title, summary] = words.listed_record(index + 1, game);
        let choose = move |_| page.send(Event::Dialog(DialogEvent::OpenGame(OpenFormEvent::Choose(index))));
        view! {
            <li>
                <button type="button" aria-disabled=game.is_err().then_some("true") on:click=choose>
                    <b prop:textContent=title></b>
                    <span prop:textContent=summary></span>
                </button>
            </li>
        }
    };
    effect(|| focus::reveal_soon(&[".game-choices"]));

    view! {
        <section class="game-choices" aria-labelledby=TITLE_ID>
            <h3 id=TITLE_ID aria-live="polite" prop:textContent=caption(Caption::ChooseAGame)></h3>
            <ul class="scrolling">{games.iter().enumerate().map(row).collect_view()}</ul>
        </section>
    }
}
