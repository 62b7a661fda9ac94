use leptos::prelude::*;
use tictactoe_controller::PageView;

use crate::analysis::{CoachLine, HelpButton, ReviewButton};
use crate::board::alternation;
use crate::game::{LinkField, PlayAgainButton, Rule};
use crate::live::UndoRequest;
use crate::play::{ChangeGameButton, NextLevelButton};
use crate::puzzles::{OtherDayButton, PuzzleActions};
use crate::ui::{Keyed, When, use_page};

/// What to do next: the rule or the coach during a round, and buttons once it is over.
#[component]
pub(super) fn Prompt() -> impl IntoView {
    let page = use_page();
    let rules = Memo::new(move |_| page.view.read().board.rules());
    let is_replaced =
        move || page.view.with(|view| view.controls.is_over || view.coach.is_some() || view.must_answer());
    let nudge =
        move || page.view.read().ending.filter(|view| view.nudges > 0).map(|view| alternation(view.nudges));

    view! {
        <div class="prompt">
            // Hidden and not removed, because it describes the board.
            <div class="rule" hidden=is_replaced>
                <Keyed key=Memo::new(move |_| rules.get().to_string())>
                    <Rule rules=rules.get_untracked() />
                </Keyed>
                <HelpButton class="quiet how" />
                <ChangeGameButton />
                <OtherDayButton class="quiet" />
            </div>
            <When holds=|view| view.coach.is_some()>
                <CoachLine />
            </When>
            <When holds=PageView::has_ways_on>
                <div class="actions" data-nudge=nudge>
                    <PlayAgainButton />
                    <NextLevelButton />
                    <ReviewButton />
                </div>
            </When>
            <PuzzleActions />
            <UndoRequest />
            <When holds=|view| view.controls.link.is_some()>
                <LinkField />
            </When>
        </div>
    }
}
