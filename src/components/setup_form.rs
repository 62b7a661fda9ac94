use leptos::prelude::*;
use tictactoe_controller::{Dimension, Event, FormEvent};
use tictactoe_game::{Mark, Seat};
use tictactoe_text::Caption;

use super::board_select::BoardSelect;
use super::button::Button;
use super::checkbox::Checkbox;
use super::dialog::TITLE_ID;
use super::fault_line::FaultLine;
use super::opponent_choice::OpponentChoice;
use super::piece_button::PieceButton;
use super::radio::Radio;
use super::radio_group::RadioGroup;
use super::size_fields::{SizeFields, field_id};
use crate::effects::dialog;
use crate::page::use_page;
use crate::text::{Text, caption, words};

/// "Game setup", which choosing a mark applies.
#[component]
pub(super) fn SetupForm() -> impl IntoView {
    let page = use_page();
    let form = move || page.view.read().setup.clone();
    let misere = move || form().map(|form| form.misere);
    let starter_radio = move |seat: Option<Seat>| {
        let checked = move || form().is_some_and(|form| form.starter == seat);
        view! {
            <Radio
                group="starter"
                label=words().starter(seat)
                checked
                event=Event::Form(FormEvent::Starter(seat))
            />
        }
    };
    let starts_at_sizes = form().is_some_and(|form| form.starts_at_sizes);
    Effect::new(move || dialog::open(if starts_at_sizes { field_id(Dimension::Width) } else { TITLE_ID }));

    view! {
        <div class="setup">
            <h2 id=TITLE_ID tabindex="-1">{caption(Caption::GameSetup)}</h2>
            <OpponentChoice
                group="setup-opponent"
                chosen=move || form()?.opponent
                event=|level| Event::Form(FormEvent::Opponent(level))
            />
            <div class="pieces">
                <PieceButton mark=Mark::X />
                <PieceButton mark=Mark::O />
            </div>
            <div class="board-fields">
                <BoardSelect
                    id="setup-board"
                    chosen=move || form().map(|form| form.board)
                    on_choose=move |choice| page.send(Event::Form(FormEvent::Board(choice)))
                />
                <div>
                    <Checkbox
                        label=Caption::Misere
                        checked=move || misere() == Some(Ok(true))
                        disabled=move || matches!(misere(), Some(Err(_)))
                        on_toggle=move |is_on| page.send(Event::Form(FormEvent::Misere(is_on)))
                    />
                    <p class="aside">
                        <Text value=move || misere().map(|misere| words().misere_note(misere.err())) />
                    </p>
                </div>
            </div>
            <Show when=move || form().is_some_and(|form| form.sizes.is_some())>
                <SizeFields />
            </Show>
            <FaultLine />
            <RadioGroup legend=Caption::WhoStarts>
                {[None, Some(Seat::Left), Some(Seat::Right)].into_iter().map(starter_radio).collect_view()}
            </RadioGroup>
            <Button label=Caption::Cancel class="quiet" event=Event::Form(FormEvent::Cancel) />
        </div>
    }
}
