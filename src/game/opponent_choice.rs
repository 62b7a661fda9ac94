use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_game::Level;
use tictactoe_text::Caption;

use crate::ui::{DrawnIcon, Icon, Radio, RadioGroup, caption, words};

/// Two people, or the computer at a named level. Any other level shows as the name of its band.
#[component]
pub(crate) fn OpponentChoice(
    group: &'static str,
    #[prop(into)] chosen: Signal<Option<Level>>,
    event: fn(Option<Level>) -> Event,
) -> impl IntoView {
    let radio = move |level: Option<Level>| {
        view! {
            <Radio group checked=move || chosen.get().map(Level::band) == level event=event(level)>
                <DrawnIcon icon=face(level) />
                <span prop:textContent=move || words().opponent(level)></span>
            </Radio>
        }
    };

    view! {
        <RadioGroup legend=Caption::Opponent class="tiles opponents">
            {radio(None)}
            <div class="levels" role="group" aria-label=caption(Caption::Computer)>
                <p aria-hidden="true" prop:textContent=caption(Caption::Computer)></p>
                {Level::NAMED.iter().map(|&level| radio(Some(level))).collect_view()}
            </div>
        </RadioGroup>
    }
}

const fn face(opponent: Option<Level>) -> Icon {
    match opponent {
        None => Icon::People,
        Some(Level::Easy) => Icon::KindComputer,
        Some(Level::Hard) => Icon::SternComputer,
        Some(_) => Icon::Computer,
    }
}
