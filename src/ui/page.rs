//! All that a component can do: read the controller's view, and send it an event.

use leptos::prelude::*;
use tictactoe_controller::Event;

use super::words::provide_words;
use crate::effects::Runtime;
use crate::view::View;

#[derive(Clone, Copy)]
pub(crate) struct Page {
    /// A `Memo` over one of its parts goes inside the same `When`, `Show` or row as its readers: one that outlives
    /// them keeps their memory.
    pub(crate) view: View,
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

    pub(crate) fn add_on_demand_code(self) {
        self.runtime.add_on_demand_code();
    }

    pub(crate) fn send(self, event: Event) {
        self.runtime.send(event);
    }
}
