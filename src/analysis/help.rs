use leptos::prelude::*;
use tictactoe_board::Diagram;
use tictactoe_game::{Rules, Variant};
use tictactoe_text::Caption;

use super::side_panel::SidePanel;
use crate::board::DrawnDiagram;
use crate::ui::{Keyed, caption, use_page, words};

/// "How to play", with a key to what is drawn on the board.
#[component]
pub(super) fn Help() -> impl IntoView {
    let page = use_page();
    // Each screen has its own panel, so this one may stay open while the rules change.
    view! {
        <Keyed key=Memo::new(move |_| page.view.rules().to_string())>
            <HelpPanel rules=untrack(|| page.view.rules()) />
        </Keyed>
    }
}

#[component]
fn HelpPanel(rules: Rules) -> impl IntoView {
    let key: &[_] = match rules.variant() {
        Variant::Standard | Variant::Misere | Variant::Exact | Variant::Renju => &[],
        Variant::Ultimate => &[
            ("sign bold", Caption::DueBoardExplained),
            ("sign dashed", Caption::DashedFrameExplained),
            ("sign equals", Caption::TiedBoardExplained),
        ],
        Variant::Vanishing => &[("sign faded", Caption::FadedMarkExplained)],
    };
    let pictures: &[_] = match rules.variant() {
        Variant::Exact => &[(Diagram::FIVE, Caption::FiveExplained), (Diagram::SIX, Caption::SixExplained)],
        Variant::Renju => &[
            (Diagram::DOUBLE_THREE, Caption::DoubleThreeExplained),
            (Diagram::DOUBLE_FOUR, Caption::DoubleFourExplained),
            (Diagram::OVERLINE, Caption::OverlineExplained),
        ],
        Variant::Standard | Variant::Misere | Variant::Ultimate | Variant::Vanishing => &[],
    };
    let mark = untrack(|| use_page().view.board().first);
    let picture = move |&(diagram, meaning): &(Diagram, Caption)| {
        view! { <figure><DrawnDiagram diagram mark /><figcaption prop:textContent=caption(meaning)></figcaption></figure> }
    };
    let item = |&(sign, meaning): &(&'static str, Caption)| {
        view! { <li><span class=sign></span><span prop:textContent=caption(meaning)></span></li> }
    };

    view! {
        <SidePanel title=Caption::HowToPlay>
            // A tab stop, so that a keyboard can scroll it.
            <div class="help panel-body scrolling" tabindex="0">
                <p><b prop:textContent=move || words().goal(rules)></b></p>
                <div class="pictures">{pictures.iter().map(picture).collect_view()}</div>
                <p prop:textContent=move || words().how_to_play(rules)></p>
                <ul>{key.iter().map(item).collect_view()}</ul>
            </div>
        </SidePanel>
    }
}
