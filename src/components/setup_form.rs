use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use tictactoe_controller::{Dimension, Event, FormEvent, SetupView};
use tictactoe_game::{Mark, Seat};
use tictactoe_text::Caption;

use super::board_select::BoardSelect;
use super::button::Button;
use super::checkbox::Checkbox;
use super::dialog::TITLE_ID;
use super::fault_line::FaultLine;
use super::opponent_choice::OpponentChoice;
use super::radio_group::RadioGroup;
use super::text_field::TextField;
use crate::board::{DrawnMark, ink};
use crate::effects::dialog;
use crate::flow::ShowSome;
use crate::page::use_page;
use crate::text::{caption, words};

/// "Game setup", which choosing a mark applies.
#[component]
pub(super) fn SetupForm(form: Memo<SetupView>) -> impl IntoView {
    let page = use_page();
    let send = move |event: FormEvent| page.send(Event::Form(event));
    let starters = [None, Some(Seat::Left), Some(Seat::Right)].map(|seat| (seat, words().starter(seat)));
    let first_field =
        if form.read_untracked().starts_at_sizes { field_id(Dimension::Width) } else { TITLE_ID };
    Effect::new(move || dialog::open(first_field));

    view! {
        <div class="setup">
            <h2 id=TITLE_ID tabindex="-1">{caption(Caption::GameSetup)}</h2>
            <OpponentChoice
                name="setup-opponent"
                chosen=move || form.read().opponent
                on_choose=move |level| send(FormEvent::Opponent(level))
            />
            <div class="pieces">
                <Piece mark=Mark::X />
                <Piece mark=Mark::O />
            </div>
            <div class="board-fields">
                <BoardSelect
                    id="setup-board"
                    chosen=move || form.read().board
                    on_choose=move |choice| send(FormEvent::Board(choice))
                />
                <div>
                    <Checkbox
                        label=Caption::Misere
                        checked=move || form.read().misere == Ok(true)
                        disabled=move || form.read().misere.is_err()
                        on_toggle=move |is_on| send(FormEvent::Misere(is_on))
                    />
                    <p class="aside" prop:textContent=move || words().misere_note(form.read().misere.err())></p>
                </div>
            </div>
            <ShowSome value=Memo::new(move |_| form.read().sizes.clone()) let:sizes>
                <Sizes initial=sizes.get_untracked() />
            </ShowSome>
            <FaultLine fault=Memo::new(move |_| form.read().fault) />
            <RadioGroup
                legend=Caption::WhoStarts
                name="starter"
                options=starters.into()
                chosen=Signal::derive(move || form.read().starter)
                on_choose=Callback::new(move |seat| send(FormEvent::Starter(seat)))
            />
            <Button label=Caption::Cancel class="quiet" event=Event::Form(FormEvent::Cancel) />
        </div>
    }
}

#[component]
fn Piece(mark: Mark) -> impl IntoView {
    let page = use_page();

    view! {
        <button
            type="button"
            class="piece"
            data-ink=ink(mark)
            on:click=move |_| page.send(Event::Form(FormEvent::PlayAs(mark)))
        >
            <DrawnMark mark />
            {words().play_as(mark)}
        </button>
    }
}

/// The fields of a custom board.
#[component]
fn Sizes(initial: [(Dimension, String); 3]) -> impl IntoView {
    let page = use_page();
    let field = |(dimension, initial): (Dimension, String)| {
        let on_edit = move |typed: String| page.send(Event::Form(FormEvent::Size(dimension, typed)));
        view! { <TextField id=field_id(dimension) label=words().dimension(dimension) kind="number" initial on_edit /> }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            // Or the key would go on to press whichever button gets the focus back.
            event.prevent_default();
            page.send(Event::Form(FormEvent::Submit));
        }
    };

    view! { <div class="sizes" on:keydown=on_key>{initial.into_iter().map(field).collect_view()}</div> }
}

const fn field_id(dimension: Dimension) -> &'static str {
    match dimension {
        Dimension::Width => "width",
        Dimension::Height => "height",
        Dimension::InARow => "in-a-row",
    }
}
