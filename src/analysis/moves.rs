use leptos::prelude::*;
use tictactoe_controller::analysis::Step;
use tictactoe_text::Caption;

use super::move_list::{MoveList, step_by_key};
use super::side_panel::SidePanel;
use crate::ui::use_page;

/// The move list, as a panel of its own.
#[component]
pub(crate) fn Moves(
    /// The button for its foot, if any.
    children: Children,
) -> impl IntoView {
    let page = use_page();

    view! {
        <SidePanel title=Caption::Moves class="moves-panel" on:keydown=move |event| step_by_key(page, &event, Step::of_key)>
            <div class="move-sheet panel-body">
                <MoveList />
                <div class="review-moves">{children()}</div>
            </div>
        </SidePanel>
    }
}
