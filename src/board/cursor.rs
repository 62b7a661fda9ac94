//! Where the player is pointing, by mouse, finger, stylus or keyboard.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use tictactoe_board::{BoardView, KeyAction, Pick, is_touch};
use tictactoe_game::Cell;
use web_sys::HtmlElement;

use crate::effects::focus;

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    board: Signal<BoardView>,
    on_pick: Callback<Pick>,
    /// The board's one tab stop.
    tab_stop: RwSignal<Option<Cell>>,
    tab_stops: StoredValue<Selector<Option<Cell>>>,
    /// The cell that the mouse or the keyboard is on.
    pointed: RwSignal<Option<Cell>>,
    is_touch: StoredValue<bool>,
}

pub(super) fn cell_id(cell: Cell) -> String {
    format!("cell-{cell}")
}

impl Cursor {
    pub(super) fn new(board: Signal<BoardView>, on_pick: Callback<Pick>) -> Self {
        let tab_stop = RwSignal::new(board.read_untracked().rules().cells().next());
        Self {
            board,
            on_pick,
            tab_stop,
            tab_stops: StoredValue::new(Selector::new(move || tab_stop.get())),
            pointed: RwSignal::new(None),
            is_touch: StoredValue::new(false),
        }
    }

    pub(super) fn is_tab_stop(self, cell: Cell) -> bool {
        self.tab_stops.read_value().selected(&Some(cell))
    }

    pub(super) fn pointed(self) -> Option<Cell> {
        self.pointed.get()
    }

    pub(super) fn focus(self, cell: Cell) {
        self.tab_stop.set(Some(cell));
    }

    /// The pointer has come over `cell` or, with `None`, has left one.
    pub(super) fn hover(self, cell: Option<Cell>, event: &PointerEvent) {
        self.pointed.set(cell.filter(|_| !is_touch(&event.pointer_type())));
    }

    /// Only here can the pointer's type be trusted: iOS may send its other events as a mouse's.
    pub(super) fn land(self, event: &PointerEvent) {
        self.is_touch.set_value(is_touch(&event.pointer_type()));
    }

    pub(super) fn click(self, cell: Cell, event: &MouseEvent) {
        // A click from a key or a screen reader has no count.
        let is_tap = self.is_touch.get_value() && event.detail() > 0;
        let width = || event_target::<HtmlElement>(event).offset_width();
        self.pointed.set(None);
        self.on_pick.run(if is_tap { Pick::tap(cell, width()) } else { Pick::exact(cell) });
    }

    pub(super) fn press(self, event: &KeyboardEvent) {
        let from = self.tab_stop.get_untracked().filter(|_| !focus::is_shortcut(event));
        let (rules, is_turned_over) =
            self.board.with_untracked(|board| (board.rules(), board.is_turned_over));
        let Some(action) = from.and_then(|from| KeyAction::of(&event.key(), from, rules, is_turned_over))
        else {
            return;
        };
        event.prevent_default();
        let (KeyAction::GoTo(cell) | KeyAction::Pick(cell)) = action;
        self.pointed.set(Some(cell));
        focus::move_to(&cell_id(cell));
        if action == KeyAction::Pick(cell) {
            self.on_pick.run(Pick::exact(cell));
        }
    }
}
