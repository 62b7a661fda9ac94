use leptos::prelude::*;
use tictactoe_controller::play::SetupEvent;
use tictactoe_text::Caption;

use super::setup_state::{setup, setup_event};
use crate::effects::focus;
use crate::game::RuleChoice;
use crate::ui::{Checkbox, When, caption, effect, use_page};

/// "Rules" and "Even opening", for a board of five in a row.
#[component]
pub(super) fn GomokuOptions() -> impl IntoView {
    let page = use_page();
    let form = move || setup(page.view);
    // On a phone they appear below the edge, just after a tile is pressed.
    if untrack(form).is_some_and(|form| form.sizes.is_none()) {
        effect(|| focus::reveal_soon(&[".gomoku-options"]));
    }

    view! {
        <div class="gomoku-options">
            <RuleChoice group="setup-rule" chosen=move || form()?.rule event=|rule| setup_event(SetupEvent::Rule(rule)) />
            <When holds=|view| setup(view).is_some_and(|form| form.even_opening.is_some())>
                <div class="explained-check">
                    <Checkbox
                        label=Caption::EvenOpening
                        checked=move || form().is_some_and(|form| form.even_opening == Some(true))
                        on_toggle=move |is_on| page.send(setup_event(SetupEvent::EvenOpening(is_on)))
                    />
                    <p class="aside" prop:textContent=caption(Caption::EvenOpeningExplained)></p>
                </div>
            </When>
        </div>
    }
}
