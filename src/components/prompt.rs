use leptos::prelude::*;
use tictactoe_controller::{DailyEvent, DialogKind, Event, LiveEvent, PageView, StudyEvent};
use tictactoe_text::Caption;

use super::coach_line::CoachLine;
use super::controls::Button;
use super::daily::{OtherDayButton, PuzzleWaysOn};
use super::icon::{DrawnIcon, Icon};
use super::link_field::LinkField;
use super::rule::Rule;
use super::when::When;
use crate::board::alternation;
use crate::keyed::Keyed;
use crate::page::use_page;
use crate::text::{Text, words};

/// What to do next: the rule or the coach during a round, and the ways on once it is over.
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
                <When holds=|view| view.options.is_some()>
                    <Button
                        label=Caption::ChangeGame
                        icon=Icon::Grid
                        class="quiet shortcut"
                        event=Event::Open(DialogKind::Setup)
                    />
                </When>
                <OtherDayButton class="quiet other-day" />
            </div>
            <When holds=|view| view.coach.is_some()>
                <CoachLine />
            </When>
            <When holds=PageView::has_ways_on>
                <div class="ways-on" data-nudge=nudge>
                    // In a live game it stays once it has been pressed, so that "Review" does not move.
                    <When holds=|view| view.controls.can_play_again || view.live.is_some()>
                        <Button
                            label=Caption::PlayAgain
                            icon=Icon::Play
                            class="primary"
                            event=Event::PlayAgain
                            enabled=|view| view.controls.can_play_again
                        />
                    </When>
                    <When holds=|view| view.controls.next_level.is_some()>
                        <button type="button" class="next-level" on:click=move |_| page.send(Event::NextLevel)>
                            <DrawnIcon icon=Icon::Up />
                            <Text value=move || Some(words().try_level(page.view.read().controls.next_level?)) />
                        </button>
                    </When>
                    <Button
                        label=Caption::Review
                        icon=Icon::Lens
                        event=Event::Study(StudyEvent::Review)
                        enabled=|view| view.controls.can_review
                    />
                </div>
            </When>
            <When holds=PageView::is_solved>
                <PuzzleWaysOn />
            </When>
            <When holds=|view| view.daily.as_ref().is_some_and(|daily| daily.can_try_again)>
                <div class="ways-on retry">
                    <Button label=Caption::TryAgain icon=Icon::Again event=Event::Daily(DailyEvent::LoadAgain) />
                </div>
            </When>
            <When holds=PageView::must_answer>
                <div class="ways-on">
                    <Button label=Caption::Allow icon=Icon::Tick event=Event::Live(LiveEvent::Answer { allows: true }) />
                    <Button label=Caption::Refuse icon=Icon::Close event=Event::Live(LiveEvent::Answer { allows: false }) />
                </div>
            </When>
            <When holds=|view| view.controls.link.is_some()>
                <LinkField />
            </When>
        </div>
    }
}
