//! All that a component can do: read the controller's view, and send it an event.

use leptos::prelude::*;
use tictactoe_controller::{Event, PageView};

use crate::effects::Runtime;
use crate::text::provide_words;

#[derive(Clone, Copy)]
pub(crate) struct Page {
    /// It is set after every event. Put a `Memo` between it and anything that is costly to redo.
    pub(crate) view: ReadSignal<PageView>,
    runtime: Runtime,
}

pub(crate) fn provide_page() {
    let runtime = Runtime::start();
    provide_words(runtime.words());
    provide_context(Page { view: runtime.view(), runtime });
}

pub(crate) fn use_page() -> Page {
    expect_context()
}

impl Page {
    pub(crate) fn send(self, event: Event) {
        self.runtime.send(event);
    }
}
