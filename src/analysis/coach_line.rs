use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_text::Caption;

use super::help_button::HelpButton;
use crate::ui::{Button, Icon, PassageText, Text, use_page, words};

/// Who is ahead, what the coach's signs mean, and "Why?".
#[component]
pub(crate) fn CoachLine() -> impl IntoView {
    let page = use_page();
    let coach = move || page.view.analysis_coach();

    view! {
        <div class="coach">
            <p>
                <PassageText value=move || words().standing(coach().and_then(|coach| coach.standing).as_ref()) />
                <Text value=move || Some(words().legend(coach()?.legend?)) />
            </p>
            <Button
                label=Caption::Why
                icon=Icon::Path
                class="quiet why"
                event=Event::Analysis(AnalysisEvent::Why)
                enabled=|view| view.analysis_coach().is_some_and(|coach| coach.can_explain)
                pressed=Signal::derive(move || coach().is_some_and(|coach| coach.is_explaining))
            />
            <HelpButton class="quiet wordless" />
        </div>
    }
}
