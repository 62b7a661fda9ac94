use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_text::Caption;

use super::controls::Button;
use super::icon::Icon;
use super::when::When;
use crate::page::use_page;
use crate::text::{PassageText, Text, words};

/// Who is ahead, what the coach's signs mean, and "Why?".
#[component]
pub(super) fn CoachLine() -> impl IntoView {
    let page = use_page();
    let coach = move || page.view.read().coach.clone();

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
                event=Event::Why
                enabled=|view| view.coach.as_ref().is_some_and(|coach| coach.can_explain)
                pressed=Signal::derive(move || coach().is_some_and(|coach| coach.is_explaining))
            />
            <When holds=|view| view.board.rules().how_to_play().is_some()>
                <Button
                    label=Caption::HowToPlay
                    icon=Icon::Question
                    class="quiet wordless"
                    event=Event::Study(StudyEvent::ToggleHelp)
                />
            </When>
        </div>
    }
}
