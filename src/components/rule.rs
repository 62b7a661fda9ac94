use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_game::Rules;
use tictactoe_text::Caption;

use super::controls::Button;
use super::icon::{DrawnIcon, Icon};
use crate::text::{caption, words};

pub(super) const GOAL_ID: &str = "rule";

/// The aim of the game, and the way to any more that a newcomer needs to know.
#[component]
pub(super) fn Rule(rules: Rules) -> impl IntoView {
    let legend = || view! { <p class="legend"><span class="sign next"></span><span prop:textContent=caption(Caption::DashedFrame)></span></p> };
    let help = || {
        view! {
            <Button
                label=Caption::HowToPlay
                icon=Icon::Question
                class="quiet how"
                event=Event::Study(StudyEvent::ToggleHelp)
            />
        }
    };

    view! {
        <p id=GOAL_ID class="goal" class:misere=rules.is_misere()>
            {rules.is_misere().then(|| view! { <DrawnIcon icon=Icon::Warning /> })}
            <span prop:textContent=move || words().goal(rules)></span>
        </p>
        {rules.is_ultimate().then(legend)}
        {rules.how_to_play().is_some().then(help)}
    }
}
