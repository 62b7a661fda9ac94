use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_game::GomokuRule;
use tictactoe_text::Caption;

use crate::ui::{Radio, RadioGroup, Text, words};

/// "Rules", for five in a row, with a line on the one that is chosen.
#[component]
pub(crate) fn RuleChoice(
    group: &'static str,
    #[prop(into)] chosen: Signal<Option<GomokuRule>>,
    event: fn(GomokuRule) -> Event,
) -> impl IntoView {
    let radio = move |rule: GomokuRule| {
        view! {
            <Radio group checked=move || chosen.get() == Some(rule) event=event(rule)>
                <Text value=move || Some(words().gomoku_rule(rule)) />
            </Radio>
        }
    };

    view! {
        <div class="rule-choice">
            <RadioGroup legend=Caption::Rules class="segments">
                {GomokuRule::ALL.into_iter().map(radio).collect_view()}
            </RadioGroup>
            <p class="aside"><Text value=move || Some(words().gomoku_rule_explained(chosen.get()?)) /></p>
        </div>
    }
}
