use leptos::prelude::*;
use tictactoe_controller::puzzles::PuzzleKind;
use tictactoe_controller::{DialogKind, Event, ScreenKind};
use tictactoe_text::Caption;

use crate::live::{WAITING_ID, WaitingCount};
use crate::puzzles::{DailyButton, LearnButton};
use crate::ui::{Button, Icon, When, caption, use_page, words};

/// The name of the place on show, the way to the others, and "Menu".
#[component]
pub(super) fn Header() -> impl IntoView {
    let page = use_page();
    let back = |label, event| view! { <Button label icon=Icon::Back class="quiet back" event /> };

    view! {
        <header>
            <When holds=|view| !view.screen().is(ScreenKind::Own) && !view.leads_to_review()>
                {back(Caption::BackToMyGame, Event::BackToOwnGame)}
            </When>
            <When holds=|view| view.leads_to_review()>{back(Caption::BackToReview, Event::BackToReview)}</When>
            <h1 prop:textContent=move || words().title(page.view.screen())></h1>
            <nav aria-label=caption(Caption::Places)>
                <Button
                    label=Caption::MyGames
                    icon=Icon::Boards
                    class="quiet"
                    event=Event::Open(DialogKind::MyGames)
                    attr:aria-haspopup="dialog"
                    attr:aria-describedby=WAITING_ID
                >
                    <WaitingCount />
                </Button>
                <When holds=|view| view.screen().kind != ScreenKind::Puzzle(PuzzleKind::Daily)>
                    <DailyButton />
                </When>
                <LearnButton />
                <Button
                    label=Caption::Menu
                    icon=Icon::Menu
                    class="quiet"
                    event=Event::Open(DialogKind::Menu)
                    attr:aria-haspopup="dialog"
                />
            </nav>
        </header>
    }
}
