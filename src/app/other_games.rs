use leptos::prelude::*;

use crate::library::RecentGamesButton;
use crate::opened::OpenGameButton;

/// The buttons that open another game to study.
#[component]
pub(super) fn OtherGames() -> impl IntoView {
    view! {
        <RecentGamesButton />
        <OpenGameButton class="quiet" />
    }
}
