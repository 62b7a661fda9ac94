use leptos::prelude::*;
use tictactoe_controller::{Event, StudyEvent};
use tictactoe_text::Caption;

use super::controls::{Button, Checkbox};
use super::icon::Icon;
use super::invite_button::InviteButton;
use super::resign_button::ResignButton;
use super::restart_button::RestartButton;
use super::when::When;
use crate::page::use_page;

/// What is used during a round.
#[component]
pub(super) fn Tools() -> impl IntoView {
    let page = use_page();

    view! {
        <div class="tools">
            <div>
                <Button
                    label=Caption::Undo
                    icon=Icon::Undo
                    class="quiet main"
                    event=Event::Undo
                    enabled=|view| view.controls.can_undo
                />
                <Button
                    label=Caption::Redo
                    icon=Icon::Redo
                    class="quiet"
                    event=Event::Redo
                    enabled=|view| view.controls.can_redo
                    applies=|view| view.controls.can_redo
                />
                <Button
                    label=Caption::Hint
                    icon=Icon::Bulb
                    class="quiet main"
                    event=Event::Hint
                    enabled=|view| view.controls.can_hint
                    attr:data-given=move || Some(page.view.read().daily.as_ref()?.cost?.hints.to_string())
                />
                <When holds=|view| view.live.is_none()>
                    <RestartButton />
                </When>
                <When holds=|view| view.live.is_some()>
                    <ResignButton />
                </When>
                <Checkbox
                    label=Caption::Coach
                    icon=Icon::Cap
                    checked=move || page.view.read().controls.has_coach
                    disabled=move || !page.view.read().controls.can_coach
                    on_toggle=move |is_on| page.send(Event::SetCoach(is_on))
                />
                <Button label=Caption::Share icon=Icon::Share class="quiet" event=Event::Share />
                <When holds=|view| view.has_relay>
                    <InviteButton class="quiet" />
                </When>
                <Button
                    label=Caption::Moves
                    icon=Icon::List
                    class="quiet"
                    event=Event::Study(StudyEvent::ToggleMoves)
                    applies=|view| view.controls.can_list_moves
                />
            </div>
        </div>
    }
}
