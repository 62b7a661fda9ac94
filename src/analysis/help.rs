use leptos::prelude::*;
use tictactoe_text::Caption;

use super::side_panel::SidePanel;
use crate::ui::{caption, use_page, words};

/// "How to play", with a key to what is drawn on the board.
#[component]
pub(crate) fn Help() -> impl IntoView {
    let rules = use_page().view.rules();
    let key = [
        (rules.is_ultimate(), "sign bold", Caption::DueBoardExplained),
        (rules.is_ultimate(), "sign dashed", Caption::DashedFrameExplained),
        (rules.is_ultimate(), "sign equals", Caption::TiedBoardExplained),
        (rules.is_vanishing(), "sign faded", Caption::FadedMarkExplained),
    ];
    let item = |(is_drawn, sign, meaning): (bool, &'static str, Caption)| {
        is_drawn.then(
            || view! { <li><span class=sign></span><span prop:textContent=caption(meaning)></span></li> },
        )
    };

    view! {
        <SidePanel title=Caption::HowToPlay>
            // A tab stop, so that a keyboard can scroll it.
            <div class="help panel-body scrolling" tabindex="0">
                <p><b prop:textContent=move || words().goal(rules)></b></p>
                <p prop:textContent=move || words().how_to_play(rules)></p>
                <ul>{key.into_iter().filter_map(item).collect_view()}</ul>
            </div>
        </SidePanel>
    }
}
