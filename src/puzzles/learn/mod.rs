//! The dialog "Learn".

mod courses;
mod practice;
mod progress;

use leptos::prelude::*;
use tictactoe_controller::puzzles::{LearnTab, LearnView, PuzzleEvent};
use tictactoe_controller::{DialogView, Event};
use tictactoe_text::Caption;

use self::courses::Courses;
use self::practice::PracticeChoice;
use self::progress::ProgressList;
use crate::ui::{DialogTitle, Radio, When, caption, use_page};
use crate::view::View;

#[component]
pub(crate) fn Learn() -> impl IntoView {
    let page = use_page();
    let tab = move |tab: LearnTab, label: Caption| {
        view! {
            <Radio group="learn" checked=move || is_at(page.view, tab) event=Event::Puzzle(PuzzleEvent::ShowTab(tab))>
                <span prop:textContent=caption(label)></span>
            </Radio>
        }
    };

    view! {
        <div class="learn">
            <DialogTitle title=Caption::Learn />
            <div class="segments" role="radiogroup" aria-label=caption(Caption::Learn)>
                {tab(LearnTab::Lessons, Caption::Lessons)}
                {tab(LearnTab::Puzzles, Caption::Puzzles)}
                {tab(LearnTab::Progress, Caption::Progress)}
            </div>
            <When holds=|view| is_at(view, LearnTab::Lessons)><Courses /></When>
            <When holds=|view| is_at(view, LearnTab::Puzzles)><PracticeChoice /></When>
            <When holds=|view| is_at(view, LearnTab::Progress)><ProgressList /></When>
        </div>
    }
}

fn learn(view: View) -> Option<LearnView> {
    if let DialogView::Learn(learn) = view.dialog()? { learn } else { None }
}

fn is_at(view: View, tab: LearnTab) -> bool {
    learn(view).is_some_and(|learn| learn.tab == tab)
}
