use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::settings::SettingsEvent;
use tictactoe_text::Caption;

use crate::ui::{Checkbox, Icon, use_page};

/// Turns the sound on and off.
#[component]
pub(crate) fn SoundCheckbox() -> impl IntoView {
    let page = use_page();

    view! {
        <Checkbox
            label=Caption::Sound
            icon=Icon::Speaker
            checked=move || page.view.settings().has_sound
            on_toggle=move |is_on| page.send(Event::Settings(SettingsEvent::SetSound(is_on)))
        />
    }
}
