//! Moving the keyboard's focus.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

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
