//! Moving the keyboard's focus.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FocusOptions, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::tasks::sleep;

/// Gives the keyboard somewhere to be after the control that had it goes away.
pub(crate) fn move_to_board() {
    // A moment later, because the same click may bring a new board.
    spawn_local(async {
        sleep(0).await;
        if let Ok(Some(tab_stop)) = document().query_selector(r#"[role="grid"] [tabindex="0"]"#) {
            move_to(&tab_stop.id());
        }
    });
}

/// Focuses the element with this id, and selects its text if it is a field.
pub(crate) fn move_to(id: &str) {
    let Some(element) = document().get_element_by_id(id) else { return };
    if let Some(element) = element.dyn_ref::<HtmlElement>() {
        let (quietly, nearest) = (FocusOptions::new(), ScrollIntoViewOptions::new());
        quietly.set_prevent_scroll(true);
        let _ = element.focus_with_options(&quietly);
        // No further than needed, so that the board stays in sight.
        nearest.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&nearest);
    }
    if let Some(field) = element.dyn_ref::<HtmlInputElement>() {
        field.select();
    }
}
