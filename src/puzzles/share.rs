use leptos::prelude::*;
use tictactoe_controller::puzzles::{PuzzleEvent, SharePuzzleView};
use tictactoe_controller::{DialogView, Event};
use tictactoe_text::Caption;

use crate::effects::focus;
use crate::ui::{Button, DialogTitle, Icon, Text, When, caption, use_page, words};
use crate::view::View;

const LINK_ID: &str = "puzzle-link";

/// The dialog "Share as a puzzle".
#[component]
pub(crate) fn SharePuzzle() -> impl IntoView {
    let page = use_page();
    let line = move |index: usize| move || words().share_puzzle(&state(page.view)?).into_iter().nth(index);

    view! {
        <div class="share-puzzle">
            <DialogTitle title=Caption::ShareAsAPuzzle />
            <div role="status">
                <p><b><Text value=line(0) /></b></p>
                <p class="aside"><Text value=line(1) /></p>
            </div>
            <When holds=|view| link(view).is_some()>
                <div class="field">
                    <label for=LINK_ID prop:textContent=caption(Caption::Link)></label>
                    <input id=LINK_ID dir="ltr" readonly prop:value=move || link(page.view) on:click=|_| focus::move_to(LINK_ID) />
                </div>
                <Button label=Caption::CopyLink icon=Icon::Copy class="primary" event=Event::Puzzle(PuzzleEvent::CopyLink) />
            </When>
        </div>
    }
}

fn state(view: View) -> Option<SharePuzzleView> {
    if let DialogView::SharePuzzle(state) = view.dialog()? { state } else { None }
}

fn link(view: View) -> Option<String> {
    if let SharePuzzleView::Ready { link, .. } = state(view)? { Some(link) } else { None }
}
