use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_game::Level;
use tictactoe_text::Caption;

use super::radio::Radio;
use super::radio_group::RadioGroup;
use crate::text::words;

/// Two people, or the computer at one of its levels.
#[component]
pub(super) fn OpponentChoice(
    group: &'static str,
    #[prop(into)] chosen: Signal<Option<Level>>,
    event: fn(Option<Level>) -> Event,
) -> impl IntoView {
    let opponents = [None].into_iter().chain(Level::ALL.iter().copied().map(Some));
    let radio = move |level: Option<Level>| {
        view! {
            <Radio
                group
                label=words().opponent(level)
                checked=move || chosen.get() == level
                event=event(level)
            />
        }
    };

    view! { <RadioGroup legend=Caption::Opponent>{opponents.map(radio).collect_view()}</RadioGroup> }
}
