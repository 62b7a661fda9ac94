//! Small pieces that many components use.
//!
//! They take boxed closures and return erased views, because every distinct closure or view type
//! would add its own copy of the rendering code to the download.

use std::sync::Arc;

use leptos::prelude::*;

/// Text that follows the signals that it reads. It can be a child or an attribute.
pub(super) type Text = Box<dyn FnMut() -> String + Send>;

pub(super) fn text(read: impl Fn() -> String + Send + 'static) -> Text {
    Box::new(read)
}

/// Shows `content` while `condition` holds, building it afresh each time that it appears.
pub(super) fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    content: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    erased_when(Box::new(condition), Box::new(content))
}

fn erased_when(
    condition: Box<dyn Fn() -> bool + Send + Sync>,
    content: Box<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    let holds = Memo::new(move |_| condition());
    live(move || if holds.get() { untrack(&content) } else { ().into_any() })
}

/// A view that is rebuilt whenever a signal that it reads changes.
pub(super) fn live(content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let content: Box<dyn FnMut() -> AnyView + Send> = Box::new(content);
    content.into_any()
}

pub(super) fn button(label: &'static str, class: &'static str, press: impl Fn() + 'static) -> AnyView {
    guarded_button(label, class, || true, press)
}

/// While it is not enabled it stays focusable, so that a keyboard keeps its place.
pub(super) fn guarded_button(
    label: &'static str,
    class: &'static str,
    is_enabled: impl Fn() -> bool + Send + Sync + 'static,
    press: impl Fn() + 'static,
) -> AnyView {
    erased_button(label, class, Arc::new(is_enabled), Box::new(press))
}

fn erased_button(
    label: &'static str,
    class: &'static str,
    is_enabled: Arc<dyn Fn() -> bool + Send + Sync>,
    press: Box<dyn Fn()>,
) -> AnyView {
    let may_press = Arc::clone(&is_enabled);
    let on_click = move |_| {
        if untrack(&*may_press) {
            press();
        }
    };
    view! {
        <button type="button" class=class aria-disabled=flag(move || !is_enabled()) on:click=on_click>
            {label}
        </button>
    }
    .into_any()
}

/// An ARIA state: `"true"` while it holds, and otherwise absent.
pub(super) fn flag(holds: impl Fn() -> bool + Send + 'static) -> Attribute {
    Box::new(move || holds().then_some("true"))
}

pub(super) type Attribute = Box<dyn FnMut() -> Option<&'static str> + Send>;

/// An attribute with one of a few fixed values, or none.
pub(super) fn word(read: impl Fn() -> Option<&'static str> + Send + 'static) -> Attribute {
    Box::new(read)
}
