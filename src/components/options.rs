use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use super::controls::{BoardSelect, Button, Checkbox, OpponentChoice};
use super::daily::Calendar;
use super::icon::Icon;
use super::when::When;
use crate::page::use_page;

/// What is chosen between rounds. Over another game only the sound is and, in practice, the opponent
/// or, in a puzzle, the day.
#[component]
pub(super) fn Options() -> impl IntoView {
    let page = use_page();
    let options = move || page.view.read().options;

    view! {
        <div class="options">
            <When holds=|view| view.daily.is_some()>
                <Calendar />
            </When>
            <When holds=|view| view.opponent.is_some()>
                <OpponentChoice group="opponent" chosen=move || page.view.read().opponent? event=Event::SetOpponent />
            </When>
            <When holds=|view| view.options.is_some()>
                <div class="size">
                    <BoardSelect
                        id="board-size"
                        chosen=move || options().map(|options| options.board)
                        on_choose=move |choice| page.send(Event::SetBoard(choice))
                    />
                    <When holds=|view| view.options.is_some_and(|options| options.can_resize)>
                        <Button
                            label=Caption::Resize
                            icon=Icon::Resize
                            class="quiet"
                            event=Event::Open(DialogKind::CustomBoard)
                        />
                    </When>
                </div>
                <Button
                    label=Caption::AddPlayer
                    icon=Icon::AddPlayer
                    class="quiet"
                    event=Event::Open(DialogKind::AddPlayer)
                />
                <Button
                    label=Caption::ChangePieces
                    icon=Icon::Pieces
                    class="quiet"
                    event=Event::Open(DialogKind::Setup)
                />
            </When>
            <Checkbox
                label=Caption::Sound
                icon=Icon::Speaker
                checked=move || page.view.read().controls.has_sound
                on_toggle=move |is_on| page.send(Event::SetSound(is_on))
            />
            <When holds=|view| view.options.is_some()>
                <Button
                    label=Caption::ResetScore
                    icon=Icon::Eraser
                    class="quiet"
                    event=Event::ResetScore
                    applies=|view| view.options.is_some_and(|options| options.can_reset_score)
                />
            </When>
        </div>
    }
}
