use leptos::prelude::*;
use tictactoe_controller::{DailyEvent, Event};
use tictactoe_text::Caption;

use super::OtherDayButton;
use crate::components::icon::{DrawnIcon, Icon};
use crate::page::use_page;
use crate::text::{caption, words};

/// What follows a solved puzzle.
#[component]
pub(crate) fn PuzzleWaysOn() -> impl IntoView {
    let page = use_page();
    let share = move || {
        let text = words().puzzle_result(page.view.read().daily.as_ref()?.result.as_ref()?);
        page.send(Event::Daily(DailyEvent::ShareResult(text)));
        Some(())
    };

    view! {
        <div class="ways-on">
            <button type="button" class="primary share" on:click=move |_| _ = share()>
                <DrawnIcon icon=Icon::Share />
                <span prop:textContent=caption(Caption::ShareResult)></span>
            </button>
            <OtherDayButton />
        </div>
    }
}
