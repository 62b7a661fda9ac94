use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_game::Level;
use tictactoe_text::Caption;

use crate::page::use_page;
use crate::text::{Text, caption, words};

/// The computer's level, and a slider for it where it may be changed.
#[component]
pub(super) fn LevelSlider(
    #[prop(into)] level: Signal<Option<Level>>,
    #[prop(into)] can_change: Signal<bool>,
) -> impl IntoView {
    let page = use_page();
    let number = move || level.get().map_or(0, Level::number).to_string();

    view! {
        <div class="level" style=("--level", number)>
            <span aria-hidden=move || can_change.get().then_some("true")>
                <Text value=move || level.get().map(|level| words().level(level)) />
            </span>
            <Show when=move || can_change.get()>
                <input
                    type="range"
                    min="1"
                    max=Level::ALL.len().to_string()
                    aria-label=caption(Caption::LevelSlider)
                    aria-valuetext=move || level.get().map(|level| words().level_value(level))
                    prop:value=number
                    on:input=move |event| {
                        if let Some(level) = Level::from_word(&event_target_value(&event)) {
                            page.send(Event::SetOpponent(Some(level)));
                        }
                    }
                />
            </Show>
        </div>
    }
}
