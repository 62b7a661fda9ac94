use leptos::prelude::*;
use tictactoe_controller::analysis::Step;
use tictactoe_text::Caption;

use super::move_list::{MoveList, step_by_key};
use super::review_button::ReviewButton;
use super::side_panel::SidePanel;
use crate::ui::{When, use_page};

/// The move list, as a panel of its own.
#[component]
pub(crate) fn Moves() -> impl IntoView {
    let page = use_page();

    view! {
        <SidePanel title=Caption::Moves class="moves-panel" on:keydown=move |event| step_by_key(page, &event, Step::of_key)>
            <div class="move-sheet panel-body">
                <MoveList />
                // A finished round has this button already, beside "Play again".
                <When holds=|view| !view.layout().has_round_end_buttons>
                    <ReviewButton class="quiet review-moves" />
                </When>
            </div>
        </SidePanel>
    }
}
