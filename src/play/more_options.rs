use leptos::prelude::*;
use tictactoe_controller::play::SetupEvent;
use tictactoe_game::Seat;
use tictactoe_text::Caption;

use super::board_select::BoardSelect;
use super::gomoku_options::GomokuOptions;
use super::setup_state::{setup, setup_event};
use super::size_fields::SizeFields;
use crate::ui::{Button, Checkbox, Icon, Radio, RadioGroup, Text, When, use_page, words};
use crate::view::View;

/// The choices of "Game setup" that most players never need.
#[component]
pub(super) fn MoreOptions() -> impl IntoView {
    let page = use_page();
    let form = move || setup(page.view);
    let misere = move || form().map(|form| form.misere);
    let starter_radio = move |seat: Option<Seat>| {
        let checked = move || form().is_some_and(|form| form.starter == seat);
        let label = move || match seat {
            Some(seat) => form().map(|form| words().name(&form.names[seat])),
            None => Some(words().caption(Caption::TakeTurns)),
        };
        view! {
            <Radio group="starter" checked event=setup_event(SetupEvent::Starter(seat))>
                <Text value=label attr:dir="auto" />
            </Radio>
        }
    };

    view! {
        <Button
            label=Caption::MoreOptions
            icon=Icon::Chevron
            class="quiet fold"
            event=setup_event(SetupEvent::ToggleMore)
            attr:aria-expanded=move || shows_more(page.view).to_string()
        />
        <div class="more">
            <When holds=shows_more>
                <BoardSelect
                    id="setup-board"
                    chosen=move || form().map(|form| form.board)
                    on_choose=move |choice| page.send(setup_event(SetupEvent::Board(choice)))
                />
                <div class="explained-check">
                    <Checkbox
                        label=Caption::Misere
                        checked=move || misere() == Some(Ok(true))
                        disabled=move || matches!(misere(), Some(Err(_)))
                        on_toggle=move |is_on| page.send(setup_event(SetupEvent::Misere(is_on)))
                    />
                    <p class="aside">
                        <Text value=move || misere().map(|misere| words().misere_note(misere.err())) />
                    </p>
                </div>
            </When>
            <When holds=|view| setup(view).is_some_and(|form| form.sizes.is_some())>
                <SizeFields />
            </When>
            <When holds=|view| setup(view).is_some_and(|form| form.sizes.is_some() && form.rule.is_some())>
                <GomokuOptions />
            </When>
            <When holds=shows_more>
                <RadioGroup legend=Caption::WhoStarts class="segments">
                    {[None, Some(Seat::Left), Some(Seat::Right)].map(starter_radio).into_iter().collect_view()}
                </RadioGroup>
            </When>
        </div>
    }
}

fn shows_more(view: View) -> bool {
    setup(view).is_some_and(|form| form.shows_more)
}
