//! The page's one `<dialog>` element.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::focus;

pub(crate) const ID: &str = "dialog";
/// The id of the heading that names it. Whatever it holds has one.
pub(crate) const TITLE_ID: &str = "dialog-title";

fn element() -> Option<HtmlDialogElement> {
    document().get_element_by_id(ID).map(JsCast::unchecked_into)
}

pub(crate) fn is_open() -> bool {
    element().is_some_and(|dialog| dialog.open())
}

/// Opens it as a modal, which holds the focus and gives it back on closing.
pub(crate) fn open(first_field: &str) {
    if let Some(dialog) = element().filter(|dialog| !dialog.open()) {
        let _ = dialog.show_modal();
    }
    focus::move_to(first_field);
}

pub(crate) fn close() {
    if let Some(dialog) = element() {
        dialog.close();
    }
}
