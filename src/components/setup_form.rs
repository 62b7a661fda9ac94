use std::sync::Arc;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use tictactoe_game::{Mark, Rules, RulesError, Seat};

use super::{cancel, fault_line, title};
use crate::components::choices::{board_select, checkbox, opponent_choice, radio_group, text_field};
use crate::components::controls::{button, text, when};
use crate::components::mark::{drawn_mark, ink};
use crate::state::Table;
use crate::state::board_choice::{CUSTOM, choice_of, misere_if_possible};
use crate::state::words::sentence;

const STARTERS: [(&str, Option<Seat>); 3] =
    [("Take turns", None), (Seat::Left.label(), Some(Seat::Left)), (Seat::Right.label(), Some(Seat::Right))];

/// Edits a draft of the settings, which choosing a mark applies.
#[component]
pub(super) fn SetupForm(table: &'static Table, is_custom: bool) -> impl IntoView {
    let current = table.series.read_untracked().settings();
    let draft = RwSignal::new(current);
    let board = BoardDraft::new(current.rules, is_custom);
    let fault = RwSignal::new(String::new());

    let play_as = move |mark: Mark| match untrack(|| board.rules()) {
        Ok(rules) => {
            let draft = draft.get_untracked();
            table.configure(|settings| {
                (settings.computer, settings.starter) = (draft.computer, draft.starter);
                (settings.rules, settings.left_mark) = (rules, mark);
            });
            table.dialog.set(None);
        }
        Err(reason) => fault.set(sentence(&reason)),
    };
    let piece = move |mark: Mark| {
        view! {
            <button type="button" class="piece" data-ink=ink(mark) on:click=move |_| play_as(mark)>
                {drawn_mark(mark)}
                {text(move || format!("Play as {mark}"))}
            </button>
        }
        .into_any()
    };
    let set_opponent = move |level| draft.update(|draft| draft.computer = level);
    let set_starter = move |seat| draft.update(|draft| draft.starter = seat);

    view! {
        <div class="setup">
            {title("Game setup")}
            {opponent_choice("setup-opponent", move || draft.read().computer, set_opponent)}
            <div class="pieces">{piece(Mark::X)}{piece(Mark::O)}</div>
            {board.fields(move || play_as(current.left_mark))}
            {fault_line(fault)}
            {radio_group("Who starts", "starter", &STARTERS, move || draft.read().starter, set_starter)}
            {button("Cancel", "quiet", move || cancel(table))}
        </div>
    }
}

/// The board's fields as typed, which may not describe a board yet.
#[derive(Clone, Copy)]
struct BoardDraft {
    choice: RwSignal<String>,
    /// Width, height and the number in a row.
    sizes: [RwSignal<String>; 3],
    misere: RwSignal<bool>,
}

impl BoardDraft {
    fn new(rules: Rules, is_custom: bool) -> Self {
        Self {
            choice: RwSignal::new(if is_custom { CUSTOM } else { choice_of(rules) }.to_owned()),
            sizes: [rules.width(), rules.height(), rules.in_a_row()]
                .map(|size| RwSignal::new(size.to_string())),
            misere: RwSignal::new(rules.is_misere()),
        }
    }

    fn rules(self) -> Result<Rules, RulesError> {
        let plain = self.choice.get().parse().or_else(|_| {
            // Anything but a small whole number becomes 0, whose error states the range.
            let [width, height, in_a_row] = self.sizes.map(|size| size.read().trim().parse().unwrap_or(0));
            Rules::new(width, height, in_a_row)
        })?;
        Ok(misere_if_possible(plain, self.misere.get()))
    }

    fn fields(self, submit: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
        let misere_fault = move || self.rules().ok()?.with_misere(true).err();
        let misere = move || misere_fault().is_none().then(|| self.misere.get());
        let explanation = move || {
            misere_fault().map_or_else(|| "Making a line loses.".to_owned(), |fault| sentence(&fault))
        };
        let [width, height, in_a_row] = self.sizes;
        let on_key = move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                // Or the key would go on to press whichever button gets the focus back.
                event.prevent_default();
                submit();
            }
        };
        let sizes = move || {
            view! {
                <div class="sizes" on:keydown=on_key>
                    {text_field("width", "Width", "number", width)}
                    {text_field("height", "Height", "number", height)}
                    {text_field("in-a-row", "In a row", "number", in_a_row)}
                </div>
            }
            .into_any()
        };
        view! {
            <div class="board-fields">
                {board_select("setup-board", Arc::new(move || self.choice.get()), Box::new(move |choice| self.choice.set(choice)))}
                <div>
                    {checkbox("Misère", misere, move |is_on| self.misere.set(is_on))}
                    <p class="aside">{text(explanation)}</p>
                </div>
            </div>
            {when(move || self.choice.get() == CUSTOM, sizes)}
        }
        .into_any()
    }
}
