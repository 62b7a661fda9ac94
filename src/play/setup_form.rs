use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use tictactoe_controller::play::{Dimension, SetupEvent};
use tictactoe_controller::{DialogEvent, Event};
use tictactoe_game::Mark;
use tictactoe_text::Caption;
use web_sys::Element;

use super::game_choice::GameChoice;
use super::gomoku_options::GomokuOptions;
use super::more_options::MoreOptions;
use super::piece_button::PieceButton;
use super::setup_state::{setup, setup_event};
use super::size_fields::field_id;
use crate::effects::dialog;
use crate::game::OpponentChoice;
use crate::ui::{Button, FaultLine, Icon, When, caption, effect, use_page, words};

/// "Game setup", which choosing a mark applies.
#[component]
pub(crate) fn SetupForm(
    /// Goes in the title row. On a first visit the dialog covers every other control.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let page = use_page();
    let form = move || setup(page.view);
    let on_key = move |event: KeyboardEvent| {
        let has_own_enter = event_target::<Element>(&event).matches("button, .title select") == Ok(true);
        if event.key() == "Enter" && !has_own_enter {
            // Or the key would go on to press whichever button gets the focus back.
            event.prevent_default();
            page.send(setup_event(SetupEvent::Submit));
        }
    };
    let starts_at_sizes = form().is_some_and(|form| form.starts_at_sizes);
    effect(move || dialog::open(if starts_at_sizes { field_id(Dimension::Width) } else { dialog::TITLE_ID }));

    view! {
        <div class="setup" on:keydown=on_key>
            <div class="title setup-title">
                <h2 id=dialog::TITLE_ID tabindex="-1" prop:textContent=caption(Caption::GameSetup)></h2>
                {children.map(|children| children())}
                <Button
                    label=Caption::Cancel
                    icon=Icon::Close
                    class="quiet"
                    event=Event::Dialog(DialogEvent::Cancel)
                    attr:aria-keyshortcuts="Escape"
                />
            </div>
            <div class="questions scrolling">
                <OpponentChoice
                    group="setup-opponent"
                    chosen=move || form()?.opponent
                    event=|level| setup_event(SetupEvent::Opponent(level))
                />
                <GameChoice />
                // A custom board has them under its size.
                <When holds=|view| setup(view).is_some_and(|form| form.sizes.is_none() && form.rule.is_some())>
                    <GomokuOptions />
                </When>
                <MoreOptions />
            </div>
            <div class="pieces">
                <FaultLine fault=move || Some(words().setup_fault(form()?.fault?)) />
                <PieceButton mark=Mark::X />
                <PieceButton mark=Mark::O />
            </div>
        </div>
    }
}
