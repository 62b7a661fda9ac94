//! The keys that walk the moves.

use std::cell::Cell;

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, Step};
use web_sys::Element;

use super::panels::is_free;
use crate::effects::focus;
use crate::effects::intercept::intercept;
use crate::ui::Page;

/// These have a use of their own for the same keys.
const TAKES_KEYS: &str = r#"dialog, input:not([type="checkbox"]), select, [role="slider"], .panel-body"#;

thread_local! {
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
    /// The focus is where a pointer left it. Somebody who clicks a cell wants the arrows to step, and somebody who
    /// tabs to the board wants them to move about on it.
    static IS_POINTING: Cell<bool> = const { Cell::new(false) };
}

/// From now on they work in the region "Moves" and, on the analysis board, wherever they have no other use.
pub(super) fn listen(page: Page) {
    if IS_LISTENING.replace(true) {
        return;
    }
    intercept("pointerdown", |_: &PointerEvent| {
        IS_POINTING.set(true);
        false
    });
    intercept("keydown", move |event: &KeyboardEvent| {
        let Some(step) = Step::of_key(&event.key()).filter(|_| !focus::is_shortcut(event)) else {
            IS_POINTING.set(false);
            return false;
        };
        let is_in = |selector: &str| matches!(event_target::<Element>(event).closest(selector), Ok(Some(_)));
        let is_spare = !is_in(TAKES_KEYS) && (IS_POINTING.get() || !is_in(r#"[role="grid"]"#));
        let is_step = is_in(".moves-panel") || is_spare && untrack(|| is_free(page.view));
        if is_step {
            page.send(Event::Analysis(AnalysisEvent::Step(step)));
        }
        is_step
    });
}
