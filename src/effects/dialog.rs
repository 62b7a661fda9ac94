//! The page's one `<dialog>` element.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

pub(crate) const ID: &str = "dialog";

fn element() -> Option<HtmlDialogElement> {
    document().get_element_by_id(ID).map(JsCast::unchecked_into)
}

pub(crate) fn is_open() -> bool {
    element().is_some_and(|dialog| dialog.open())
}

/// Opens it as a modal, which holds the focus and gives it back on closing.
pub(crate) fn set_open(open: bool) {
    match element() {
        Some(dialog) if !open => dialog.close(),
        Some(dialog) if !dialog.open() => _ = dialog.show_modal(),
        _ => {}
    }
}
