use leptos::prelude::*;
use tictactoe_controller::analysis::BoardMode;
use tictactoe_text::Caption;

use super::on_demand::{OnDemand, Part};
use crate::analysis::{AnalyseButton, CoachCheckbox, MovesButton};
use crate::game::ShareButton;
use crate::live::{InviteButton, RejoinButton};
use crate::play::{ChangePiecesButton, ResetScoreButton};
use crate::settings::{LanguageSelect, SoundCheckbox};
use crate::ui::{DialogTitle, When, caption, use_page};

/// "Menu": what is seldom needed, after whatever the page has no room for just now.
#[component]
pub(super) fn Menu() -> impl IntoView {
    let has_relay = use_page().view.live().has_relay;

    view! {
        <div class="menu">
            <DialogTitle title=Caption::Menu />
            <div class="menu-items scrolling">
                <When holds=|view| view.play().is_some()>
                    <div class="narrow-only"><CoachCheckbox /><MovesButton /></div>
                </When>
                // On a narrow screen the toolbar has these too, but beneath the panel and out of sight.
                <When holds=|view| view.screen().is_analysis>
                    <div class="narrow-only"><OnDemand part=Part::AnalysisTools /></div>
                </When>
                <div class="options-overflow">
                    <When holds=|view| view.play().is_some()>
                        <ChangePiecesButton />
                        <ResetScoreButton />
                    </When>
                    <When holds=|view| !view.layout().has_invite_by_rule>
                        <InviteButton />
                    </When>
                </div>
                <div>
                    <When holds=|view| view.analysis_controls().can_analyse && view.puzzle().is_none()>
                        <AnalyseButton />
                    </When>
                    <When holds=|view| view.controls().can_share>
                        <ShareButton />
                    </When>
                    <When holds=|view| view.analysis_board().is_some_and(|board| board.mode == BoardMode::Free)>
                        <OnDemand part=Part::SharePuzzleButton />
                    </When>
                    <RejoinButton />
                </div>
                <div><SoundCheckbox /><LanguageSelect /></div>
                <p class="aside" prop:textContent=caption(if has_relay { Caption::PrivacyWithRelay } else { Caption::Privacy })></p>
            </div>
        </div>
    }
}
