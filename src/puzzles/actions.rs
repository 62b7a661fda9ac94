use leptos::prelude::*;
use tictactoe_controller::{DailyEvent, Event, PageView};
use tictactoe_text::Caption;

use super::other_day_button::OtherDayButton;
use crate::ui::{Button, DrawnIcon, Icon, When, caption, use_page, words};

/// The buttons that follow a solved puzzle, or one that could not be loaded.
#[component]
pub(crate) fn PuzzleActions() -> impl IntoView {
    view! {
        <When holds=PageView::is_solved>
            <SolvedActions />
        </When>
        <When holds=|view| view.daily.as_ref().is_some_and(|daily| daily.can_try_again)>
            <div class="actions retry">
                <Button label=Caption::TryAgain icon=Icon::Again event=Event::Daily(DailyEvent::LoadAgain) />
            </div>
        </When>
    }
}

#[component]
fn SolvedActions() -> impl IntoView {
    let page = use_page();
    let share = move || {
        let text = words().puzzle_result(page.view.read().daily.as_ref()?.result.as_ref()?);
        page.send(Event::Daily(DailyEvent::ShareResult(text)));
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
