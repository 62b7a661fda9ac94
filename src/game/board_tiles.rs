use leptos::prelude::*;
use tictactoe_controller::{BoardChoice, Event};
use tictactoe_game::{Game, Mark, Rules};
use tictactoe_text::Caption;

use crate::board::Thumbnail;
use crate::ui::{Radio, RadioGroup, words};

/// Boards to choose from, as pictures.
#[component]
pub(crate) fn BoardTiles(
    boards: Vec<Rules>,
    #[prop(into)] chosen: Signal<Option<Rules>>,
    event: fn(Rules) -> Event,
) -> impl IntoView {
    let radio = move |rules: Rules| {
        view! {
            <Radio group="game" checked=move || chosen.get() == Some(rules) event=event(rules)>
                <SampleBoard rules />
                <span prop:textContent=move || words().board_name(rules)></span>
            </Radio>
        }
    };

    view! {
        <RadioGroup legend=Caption::Game class="tiles games">{boards.into_iter().map(radio).collect_view()}</RadioGroup>
    }
}

/// A picture that gives the flavour of a game.
#[component]
pub(crate) fn SampleBoard(rules: Rules) -> impl IntoView {
    let position = BoardChoice::of(rules).sample().unwrap_or_else(|| Game::new(rules).position());
    view! { <Thumbnail position first=Mark::X /> }
}
