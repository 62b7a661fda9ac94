//! Moving the keyboard's focus.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Gives the keyboard somewhere to be after the control that had it goes away.
pub(crate) fn move_to_board() {
    let focus = || {
        if let Ok(Some(tab_stop)) = document().query_selector(r#"[role="grid"] [tabindex="0"]"#) {
            move_to(&tab_stop.id());
        }
    };
    // A moment later, because the same click may bring a new board.
    set_timeout(focus, Duration::ZERO);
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
