use leptos::prelude::*;
use tictactoe_controller::{Action, Event};
use tictactoe_game::{Level, Seat};
use tictactoe_text::Caption;

use crate::ui::{Text, caption, use_page, words};

/// The computer's level, and a slider for it where it may be changed.
#[component]
pub(super) fn LevelSlider(seat: Seat) -> impl IntoView {
    let page = use_page();
    let card = Memo::new(move |_| page.view.cards()[seat].clone());
    let level = move || card.read().level;
    let number = move || level().map_or(0, Level::number).to_string();

    view! {
        <div class="level" style=("--level", number)>
            // The slider says the same.
            <span aria-hidden=move || card.read().can_change_level.then_some("true")>
                <Text value=move || level().map(|level| words().level(level)) />
            </span>
            <input
                type="range"
                min="1"
                max="10"
                hidden=move || !card.read().can_change_level
                aria-label=caption(Caption::LevelSlider)
                aria-valuetext=move || level().map(|level| words().level_value(level))
                prop:value=number
                on:input=move |event| {
                    if let Some(level) = Level::from_word(&event_target_value(&event)) {
                        page.send(Event::Action(Action::SetOpponent(Some(level))));
                    }
                }
            />
        </div>
    }
}
