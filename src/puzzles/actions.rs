use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_text::Caption;

use super::other_day_button::OtherDayButton;
use crate::ui::{Button, DrawnIcon, Icon, When, caption, use_page, words};

/// The buttons that follow a solved puzzle, or one that could not be loaded.
#[component]
pub(crate) fn PuzzleActions() -> impl IntoView {
    view! {
        <When holds=|view| view.puzzle().is_some_and(|puzzle| puzzle.result.is_some())>
            <SolvedActions />
        </When>
        <When holds=|view| view.puzzle().is_some_and(|puzzle| puzzle.can_try_again)>
            <div class="actions retry">
                <Button label=Caption::TryAgain icon=Icon::Again event=Event::Puzzle(PuzzleEvent::LoadAgain) />
            </div>
        </When>
    }
}

#[component]
fn SolvedActions() -> impl IntoView {
    let page = use_page();
    let share = move || {
        let text = words().puzzle_result(&page.view.puzzle()?.result?);
        page.send(Event::Puzzle(PuzzleEvent::ShareResult(text)));
        Some(())
    };

    view! {
        <div class="actions">
            <button type="button" class="primary main-action" on:click=move |_| _ = share()>
                <DrawnIcon icon=Icon::Share />
                <span prop:textContent=caption(Caption::ShareResult)></span>
            </button>
            <OtherDayButton />
        </div>
    }
}
