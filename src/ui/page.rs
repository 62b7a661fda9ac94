//! All that a component can do: read the controller's view, and send it an event.

use leptos::prelude::*;
use tictactoe_controller::{Event, PageView};

use super::words::provide_words;
use crate::effects::Runtime;

#[derive(Clone, Copy)]
pub(crate) struct Page {
    /// It is set after every event. Put a `Memo` between it and anything that is costly to redo, inside
    /// the same `When`, `Show` or row: a memo that outlives its readers keeps their memory.
    pub(crate) view: ReadSignal<PageView>,
    runtime: Runtime,
}

pub(crate) fn provide_page() {
    let runtime = Runtime::start();
    Page { view: runtime.view(), runtime }.provide();
}

pub(crate) fn use_page() -> Page {
    expect_context()
}

impl Page {
    /// Makes `use_page` and `words` work under the current owner.
    pub(crate) fn provide(self) {
        provide_words(self.runtime.words());
        provide_context(self);
    }

    pub(crate) fn send(self, event: Event) {
        self.runtime.send(event);
    }
}
