//! What the record on show says of its result and its rule.

use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::opened::{OpenedEvent, RecordView};

use crate::game::RuleChoice;
use crate::ui::{Text, When, use_page, words};
use crate::view::View;

/// A line of the status.
#[component]
pub(crate) fn RecordLine() -> impl IntoView {
    let page = use_page();
    view! {
        <When holds=|view| record(view).is_some()>
            <p class="record-line"><Text value=move || Some(words().record_notes(&record(page.view)?)) /></p>
        </When>
    }
}

/// "Rules", for a record that does not state them.
#[component]
pub(crate) fn AssumedRuleChoice() -> impl IntoView {
    let page = use_page();
    view! {
        <RuleChoice
            group="assumed-rule"
            chosen=move || record(page.view)?.assumed_rule
            event=|rule| Event::Opened(OpenedEvent::AssumeRule(rule))
        />
    }
}

pub(crate) fn record(view: View) -> Option<RecordView> {
    view.opened()?.record
}
