use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::analysis::KeptAnalyses;
use crate::backup::BackupSection;
use crate::library::RecentPreview;
use crate::live::GameList;
use crate::opened::OpenGameButton;
use crate::ui::DialogTitle;

/// "My games": the live games, the invitations, the analyses, the recent games and the backup.
#[component]
pub(super) fn MyGames() -> impl IntoView {
    view! {
        <div class="lists">
            <DialogTitle title=Caption::MyGames />
            <div class="scrolling">
                <GameList />
                <KeptAnalyses />
                <RecentPreview><OpenGameButton /></RecentPreview>
                <BackupSection />
            </div>
        </div>
    }
}
