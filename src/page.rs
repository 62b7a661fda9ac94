//! All that a component can do: read the controller's view, and send it an event.

use leptos::prelude::*;
use tictactoe_controller::{Event, PageView};

use crate::effects::Runtime;

#[derive(Clone, Copy)]
pub(crate) struct Page(Runtime);

pub(crate) fn provide_page() {
    provide_context(Page(Runtime::start()));
}

pub(crate) fn use_page() -> Page {
    expect_context()
}

impl Page {
    /// One part of the view, which wakes its readers only when it changes.
    pub(crate) fn select<T>(self, part: impl Fn(&PageView) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let view = self.0.view();
        Memo::new(move |_| part(&view.read()))
    }

    pub(crate) fn send(self, event: Event) {
        self.0.send(event);
    }
}
