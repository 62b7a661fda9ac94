use leptos::prelude::*;
use tictactoe_board::is_touch;
use tictactoe_controller::{Event, is_stray_slide};
use tictactoe_game::Level;
use tictactoe_text::Caption;
use web_sys::{Element, PointerEvent};

use crate::page::use_page;
use crate::text::{Text, caption, words};

/// Where a finger came down, and the level just before.
#[derive(Clone, Copy)]
struct Grip {
    level: Option<Level>,
    x: i32,
    from_track: f64,
}

/// The computer's level, and a slider for it where it may be changed.
#[component]
pub(super) fn LevelSlider(
    #[prop(into)] level: Signal<Option<Level>>,
    #[prop(into)] can_change: Signal<bool>,
) -> impl IntoView {
    let page = use_page();
    let number = move || level.get().map_or(0, Level::number).to_string();
    let (grip, is_mouse_down) = (StoredValue::new(None::<Grip>), StoredValue::new(false));
    let press = move |event: PointerEvent| {
        let is_finger = is_touch(&event.pointer_type());
        let place = event_target::<Element>(&event).get_bounding_client_rect();
        // On a low card the track is in the lower half of its target, and on a tall one in the middle.
        let from_track = f64::from(event.client_y()) - (place.top() + 0.7 * place.height());
        grip.set_value(is_finger.then(|| Grip {
            level: level.get_untracked(),
            x: event.client_x(),
            from_track,
        }));
        is_mouse_down.set_value(!is_finger);
    };
    // A browser moves the slider as soon as it is touched, even by the start of a scroll.
    let release = move |event: PointerEvent, is_scroll: bool| {
        is_mouse_down.set_value(false);
        if let Some(grip) = grip.write_value().take()
            && (is_scroll || is_stray_slide(grip.from_track, (event.client_x() - grip.x).into()))
        {
            page.send(Event::SetOpponent(grip.level));
        }
    };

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
                    on:pointerdown=press
                    on:pointerup=move |event| release(event, false)
                    on:pointercancel=move |event| release(event, true)
                    // After a tap, even one nearby, the browser pretends that a mouse was pressed here.
                    on:mousedown=move |event| {
                        if !is_mouse_down.get_value() {
                            event.prevent_default();
                        }
                    }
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
