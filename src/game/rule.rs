use leptos::prelude::*;
use tictactoe_game::Rules;
use tictactoe_text::Caption;

use crate::ui::{DrawnIcon, Icon, caption, use_page, words};

pub(super) const GOAL_ID: &str = "rule";

/// The aim of the game and, in Ultimate, what the dashed frame means.
#[component]
pub(crate) fn Rule(rules: Rules) -> impl IntoView {
    let page = use_page();
    let legend = || view! { <p class="legend"><span class="sign dashed"></span><span prop:textContent=caption(Caption::DashedFrame)></span></p> };

    view! {
        <p id=GOAL_ID class="goal" class:warning=rules.is_misere()>
            {rules.is_misere().then(|| view! { <DrawnIcon icon=Icon::Warning /> })}
            <span prop:textContent=move || words().goal_of_round(rules, page.view.board().first)></span>
        </p>
        {rules.is_ultimate().then(legend)}
    }
}
