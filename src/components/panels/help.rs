use leptos::prelude::*;
use tictactoe_text::Caption;

use super::side_panel::SidePanel;
use crate::page::use_page;
use crate::text::{caption, words};

/// "How to play", with a key to what is drawn on the board.
#[component]
pub(crate) fn Help() -> impl IntoView {
    let rules = use_page().view.read_untracked().board.rules();
    let key = [
        ("sign due", Caption::DueBoardExplained),
        ("sign next", Caption::DashedFrameExplained),
        ("sign tied", Caption::TiedBoardExplained),
    ];
    let item = |(sign, meaning): (&'static str, Caption)| {
        view! { <li><span class=sign></span>{caption(meaning)}</li> }
    };

    view! {
        <SidePanel title=Caption::HowToPlay>
            // A tab stop, so that a keyboard can scroll it.
            <div class="help" tabindex="0">
                <p><b>{words().goal(rules)}</b></p>
                <p>{words().how_to_play(rules)}</p>
                <ul>{key.into_iter().map(item).collect_view()}</ul>
            </div>
        </SidePanel>
    }
}
