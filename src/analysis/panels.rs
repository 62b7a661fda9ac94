use leptos::prelude::*;
use tictactoe_controller::analysis::BoardMode;

use super::editor::Editor;
use super::engine::Engine;
use super::help::Help;
use super::keys;
use super::moves::Moves;
use super::review::Review;
use super::tabs::Tabs;
use crate::ui::{When, use_page};
use crate::view::View;

/// Whatever is open beside the board. The help has the place of the engine, the review or the editor.
#[component]
pub(crate) fn Panels() -> impl IntoView {
    keys::listen(use_page());

    view! {
        <When holds=|view| view.analysis_has_moves()>
            <Moves />
        </When>
        <When holds=|view| is_free(view) && !view.analysis_has_help()>
            <Tabs />
            <When holds=|view| view.analysis_engine().is_some()>
                <Engine />
            </When>
            <When holds=|view| view.analysis_has_review()>
                <Review />
            </When>
        </When>
        <When holds=|view| view.analysis_editor().is_some() && !view.analysis_has_help()>
            <Editor />
        </When>
        <When holds=|view| view.analysis_has_help()>
            <Help />
        </When>
    }
}

/// Whether the analysis board is open, for trying any move.
pub(super) fn is_free(view: View) -> bool {
    view.analysis_board().is_some_and(|board| board.mode == BoardMode::Free)
}
