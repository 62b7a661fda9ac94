//! What the record on show says of its result and its rule.

use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_text::Caption;

use crate::effects::focus;
use crate::game::RuleChoice;
use crate::ui::{DrawnIcon, Icon, Text, When, caption, use_page, words};

const CHOICE_ID: &str = "assumed-rule";

/// A line of the status.
#[component]
pub(crate) fn RecordLine() -> impl IntoView {
    let page = use_page();
    view! {
        <When holds=|view| view.analysis_record().is_some()>
            <p class="record-line"><Text value=move || Some(words().record_notes(&page.view.analysis_record()?)) /></p>
        </When>
    }
}

/// "Rules", for a record that does not state them.
#[component]
pub(crate) fn AssumedRuleChoice() -> impl IntoView {
    let page = use_page();
    view! {
        <div id=CHOICE_ID class="assumed-rule" tabindex="-1">
            <RuleChoice
                group=CHOICE_ID
                chosen=move || page.view.analysis_record()?.assumed_rule
                event=|rule| Event::Analysis(AnalysisEvent::AssumeRule(rule))
            />
        </div>
    }
}

/// Leads to that choice on a narrow screen, where it is below the toolbar.
#[component]
pub(crate) fn AssumedRuleButton() -> impl IntoView {
    view! {
        <When holds=|view| view.analysis_record().is_some_and(|record| record.can_change_rule)>
            <button type="button" class="quiet narrow-only" on:click=|_| focus::move_to(CHOICE_ID)>
                <DrawnIcon icon=Icon::Grid />
                <span prop:textContent=caption(Caption::Rules)></span>
            </button>
        </When>
    }
}
