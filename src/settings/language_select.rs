use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::settings::SettingsEvent;
use tictactoe_text::{Caption, Language};

use crate::ui::{DrawnIcon, Icon, caption, use_page, words};

/// "Language". It is labelled with a globe, since whoever needs it may be unable to read the page.
#[component]
pub(crate) fn LanguageSelect(
    /// Only the globe shows.
    #[prop(optional)]
    compact: bool,
) -> impl IntoView {
    let page = use_page();
    let option = |&Language { name, tag, .. }: &Language| {
        let is_shown =
            move || page.view.settings().picked_language.as_deref().unwrap_or(words().language().tag) == tag;
        view! { <option value=tag lang=tag prop:selected=is_shown>{name}</option> }
    };

    view! {
        <div class="language" class:compact-language=compact translate="no">
            <DrawnIcon icon=Icon::Globe />
            <select
                aria-label=caption(Caption::Language)
                on:change=move |event| page.send(Event::Settings(SettingsEvent::SetLanguage(event_target_value(&event))))
            >
                {Language::ALL.iter().map(option).collect_view()}
            </select>
        </div>
    }
}
