use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_text::Caption;

use super::on_demand::{OnDemand, Part};
use crate::analysis::{AssumedRuleButton, CoachLine, HelpButton, ReviewButton};
use crate::board::alternation;
use crate::effects::focus;
use crate::game::{LinkField, PlayAgainButton, Rule};
use crate::live::{AcceptButton, AnswerButtons, InviteButton};
use crate::play::TryLevelButton;
use crate::puzzles::OtherDayButton;
use crate::ui::{Button, Icon, Keyed, When, effect, use_page};

/// What to do next: the rule or the coach during a round, and buttons once it is over.
#[component]
pub(super) fn Prompt() -> impl IntoView {
    let page = use_page();
    let nudge = move || page.view.ending().filter(|view| view.taps > 0).map(|view| alternation(view.taps));
    let is_asking = Memo::new(move |_| page.view.layout().is_asking);
    effect(move || {
        if is_asking.get() {
            focus::reveal_soon(&[".prompt", ".status"]);
        }
    });

    view! {
        <div class="prompt">
            // Hidden and not removed, because it describes the board.
            <div class="rule" hidden=move || !page.view.layout().has_rule>
                <Keyed key=Memo::new(move |_| page.view.rules().to_string())>
                    <Rule rules=untrack(|| page.view.rules()) />
                </Keyed>
                <HelpButton class="quiet how" />
                <AssumedRuleButton />
                <When holds=|view| view.layout().has_invite_by_rule>
                    <div class="narrow-only"><InviteButton /></div>
                </When>
                <OtherDayButton class="quiet" />
            </div>
            <When holds=|view| view.analysis_coach().is_some()>
                <CoachLine />
            </When>
            <When holds=|view| view.layout().has_round_end_buttons>
                <div class="actions" data-nudge=nudge>
                    <AcceptButton />
                    <PlayAgainButton />
                    <TryLevelButton />
                    <When holds=|view| !view.screen().is_analysis>
                        <ReviewButton />
                    </When>
                </div>
            </When>
            <When holds=|view| view.puzzle().is_some()>
                <OnDemand part=Part::PuzzleActions />
            </When>
            <AnswerButtons />
            <When holds=|view| view.screen().is_analysis && view.live().question.is_some()>
                // The answer is given there.
                <div class="actions answer">
                    <Button label=Caption::BackToLiveGame icon=Icon::Play class="primary" event=Event::Analysis(AnalysisEvent::ReturnToPlay) />
                </div>
            </When>
            <When holds=|view| view.controls().link.is_some()>
                <LinkField />
            </When>
        </div>
    }
}
