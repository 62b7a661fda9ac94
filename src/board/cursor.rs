//! Where the player is pointing, by mouse, finger or keyboard.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use tictactoe_game::{Cell, Rules};
use web_sys::HtmlElement;

use crate::browser::focus;
use crate::state::Table;
use crate::state::words::place;

/// Cells narrower than this many pixels take one tap to preview and another to play.
const FINGERTIP: i32 = 44;
const DOUBLE_CLICK_MILLIS: f64 = 1000.0;

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    table: &'static Table,
    rules: Rules,
    /// The board's one tab stop.
    tab_stop: RwSignal<Option<Cell>>,
    /// The cell that shows a preview.
    pointed: RwSignal<Option<Cell>>,
    is_finger: StoredValue<bool>,
    last_click: StoredValue<f64>,
}

pub(super) fn cell_id(cell: Cell) -> String {
    format!("cell-{cell}")
}

impl Cursor {
    pub(super) fn new(table: &'static Table, rules: Rules) -> Self {
        Self {
            table,
            rules,
            tab_stop: RwSignal::new(rules.cells().next()),
            pointed: RwSignal::new(None),
            is_finger: StoredValue::new(false),
            last_click: StoredValue::new(f64::MIN),
        }
    }

    pub(super) fn is_tab_stop(self, cell: Cell) -> bool {
        self.tab_stop.get() == Some(cell)
    }

    /// The cell pointed at, if it may be played.
    pub(super) fn preview(self) -> Option<Cell> {
        self.pointed.get().filter(|&cell| self.may_play(cell))
    }

    pub(super) fn focus(self, cell: Cell) {
        self.tab_stop.set(Some(cell));
    }

    /// The pointer has come over `cell` or, with `None`, has left one.
    pub(super) fn hover(self, cell: Option<Cell>, event: &PointerEvent) {
        let is_finger = event.pointer_type() == "touch";
        self.is_finger.set_value(is_finger);
        if !is_finger {
            self.pointed.set(cell);
        }
    }

    pub(super) fn click(self, cell: Cell, event: &MouseEvent) {
        // The rest of a double click that began elsewhere, as on a dialog that it closed, is no move.
        if event.detail() > 1 && event.time_stamp() - self.last_click.get_value() > DOUBLE_CLICK_MILLIS {
            return;
        }
        self.last_click.set_value(event.time_stamp());
        // A click from a key or a screen reader has no count.
        let is_tap = self.is_finger.get_value() && event.detail() > 0;
        let is_unsure = is_tap && event_target::<HtmlElement>(event).offset_width() < FINGERTIP;
        if is_unsure && untrack(|| self.may_play(cell) && self.preview() != Some(cell)) {
            self.pointed.set(Some(cell));
            self.table.remark.set(Some(format!("Tap again to play {}.", place(cell))));
        } else {
            self.pointed.set(None);
            self.table.play(cell);
        }
    }

    /// Enter and Space need no help, because cells are buttons.
    pub(super) fn press(self, event: &KeyboardEvent) {
        let Some(from) = self.tab_stop.get_untracked() else { return };
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (column, row) = (i32::from(from.column()), i32::from(from.row()));
        let to = match event.key().as_str() {
            "ArrowLeft" => self.rules.cell(column - 1, row),
            "ArrowRight" => self.rules.cell(column + 1, row),
            "ArrowUp" => self.rules.cell(column, row - 1),
            "ArrowDown" => self.rules.cell(column, row + 1),
            "Home" => self.rules.cell(0, row),
            "End" => self.rules.cell(i32::from(self.rules.width()) - 1, row),
            key if self.rules.cell_count() == 9 => {
                let Ok(cell) = Cell::read(key, self.rules) else { return };
                self.table.play(cell);
                Some(cell)
            }
            _ => return,
        };
        event.prevent_default();
        if let Some(cell) = to {
            self.pointed.set(to);
            focus::move_to(&cell_id(cell));
        }
    }

    fn may_play(self, cell: Cell) -> bool {
        self.table.is_persons_turn() && self.table.position.read().check(cell).is_ok()
    }
}
