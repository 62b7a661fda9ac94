use leptos::prelude::*;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use crate::components::controls::Button;
use crate::components::icon::Icon;

/// The ways to another game to study.
#[component]
pub(super) fn OtherGames() -> impl IntoView {
    view! {
        <Button label=Caption::RecentGames icon=Icon::Clock class="quiet" event=Event::Open(DialogKind::RecentGames) />
        <Button label=Caption::OpenAGame icon=Icon::Folder class="quiet" event=Event::Open(DialogKind::OpenGame) />
    }
}
