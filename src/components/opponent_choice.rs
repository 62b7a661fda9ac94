use leptos::prelude::*;
use tictactoe_game::Level;
use tictactoe_text::Caption;

use super::radio_group::RadioGroup;
use crate::text::words;

/// Two people, or the computer at one of its levels.
#[component]
pub(super) fn OpponentChoice(
    name: &'static str,
    #[prop(into)] chosen: Signal<Option<Level>>,
    #[prop(into)] on_choose: Callback<Option<Level>>,
) -> impl IntoView {
    let opponents = [None].into_iter().chain(Level::ALL.iter().copied().map(Some));
    let options = opponents.map(|level| (level, words().opponent(level))).collect();

    view! { <RadioGroup legend=Caption::Opponent name options chosen on_choose /> }
}
