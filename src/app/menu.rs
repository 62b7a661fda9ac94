use leptos::prelude::*;
use tictactoe_controller::{DialogEvent, Event};
use tictactoe_text::Caption;

use crate::analysis::{CoachCheckbox, MovesButton};
use crate::effects::dialog;
use crate::game::ShareButton;
use crate::library::RecentGamesButton;
use crate::live::InviteButton;
use crate::opened::OpenGameButton;
use crate::play::{ChangePiecesButton, ResetScoreButton};
use crate::settings::{LanguageSelect, SoundCheckbox};
use crate::ui::{Button, Icon, When, caption, use_page};

/// "Menu": what is seldom needed, after whatever the page has no room for just now.
#[component]
pub(super) fn Menu() -> impl IntoView {
    let has_relay = use_page().view.live().has_relay;
    Effect::new(|| dialog::open(dialog::TITLE_ID));

    view! {
        <div class="menu">
            <div class="title">
                <h2 id=dialog::TITLE_ID tabindex="-1" prop:textContent=caption(Caption::Menu)></h2>
                <Button label=Caption::Close icon=Icon::Close class="quiet" event=Event::Dialog(DialogEvent::Cancel) />
            </div>
            <div class="menu-items scrolling">
                <When holds=|view| view.play().is_some()>
                    <div class="narrow-only"><CoachCheckbox /><MovesButton /></div>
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
                    <When holds=|view| view.controls().has_game>
                        <ShareButton />
                    </When>
                    <RecentGamesButton />
                    <OpenGameButton class="quiet" />
                </div>
                <div><SoundCheckbox /><LanguageSelect /></div>
                <p class="aside" prop:textContent=caption(if has_relay { Caption::PrivacyWithRelay } else { Caption::Privacy })></p>
            </div>
        </div>
    }
}
