//! The series on show, and the one path by which it changes.

use std::fmt::Display;

use leptos::prelude::*;
use tictactoe_game::{Cell, Game, Link, Position, Seat, Series, Settings};

use super::keeper::Keeper;
use super::notice::{Notice, Notices};
use super::words::sentence;
use crate::browser::{address, frame, storage};

/// Why a second, unsaved series lies over the player's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Shared,
    Practice,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialog {
    Setup,
    /// Setup, opened at the fields of a custom board.
    CustomBoard,
    AddPlayer,
    Rename(Seat),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Panel {
    Moves,
    Review,
}

/// The page's whole state. Components read its signals and call its methods.
pub(crate) struct Table {
    own: RwSignal<Series>,
    /// At most a shared game and, above it, a practice game.
    overlays: RwSignal<Vec<(Purpose, Series)>>,
    keeper: StoredValue<Keeper>,
    /// How many moves are on show, while the player looks back.
    looking_back: RwSignal<Option<usize>>,

    /// The top overlay if there is one, and otherwise the player's own.
    pub(crate) series: Memo<Series>,
    /// The series' game, up to the move on show.
    pub(crate) shown: Memo<Game>,
    pub(crate) position: Memo<Position>,

    pub(crate) dialog: RwSignal<Option<Dialog>>,
    pub(crate) panel: RwSignal<Option<Panel>>,
    /// Counts restarts, so that the board can flip on each.
    pub(crate) restarts: RwSignal<u32>,
    pub(crate) notices: RwSignal<Notices>,
    /// Fires when a search worker that was given up on has loaded after all.
    pub(super) late_search: Trigger,

    // These three last until the board changes.
    /// Why the last move was refused.
    pub(crate) refusal: RwSignal<Option<String>>,
    /// Words that stand in for the status.
    pub(crate) remark: RwSignal<Option<String>>,
    /// The cell that a hint or a review points at.
    pub(crate) advised: RwSignal<Option<Cell>>,
}

impl Table {
    /// Opens the saved series and any link in the address, and follows both from then on.
    pub(crate) fn open() -> &'static Self {
        let own = RwSignal::new(Series::default());
        let overlays = RwSignal::new(Vec::new());
        let looking_back = RwSignal::new(None);
        let series = Memo::new(move |_| overlays.get().pop().map_or_else(|| own.get(), |(_, series)| series));
        let shown = Memo::new(move |_| series.read().game().up_to(looking_back.get().unwrap_or(usize::MAX)));
        // It lasts as long as the page, and a reference is far cheaper to capture than a copy.
        let table: &Self = Box::leak(Box::new(Self {
            own,
            overlays,
            keeper: StoredValue::new(Keeper::default()),
            looking_back,
            series,
            shown,
            position: Memo::new(move |_| shown.read().position()),
            dialog: RwSignal::new(None),
            panel: RwSignal::new(None),
            restarts: RwSignal::new(0),
            notices: RwSignal::default(),
            late_search: Trigger::new(),
            refusal: RwSignal::new(None),
            remark: RwSignal::new(None),
            advised: RwSignal::new(None),
        }));
        let has_save = table.catch_up();
        if address::fragment().is_some() {
            table.follow_address();
        } else if !has_save {
            table.dialog.set(Some(Dialog::Setup));
        }
        address::on_change(move || table.follow_address());
        storage::on_change(move || _ = table.catch_up());
        frame::on_update(move || table.notices.write().has_update = true);
        table
    }

    /// The player's own series, whatever lies over it.
    pub(crate) fn own(&self) -> Series {
        self.own.get()
    }

    pub(crate) fn purpose(&self) -> Option<Purpose> {
        self.overlays.read().last().map(|&(purpose, _)| purpose)
    }

    /// Whether the game on show came from a link, or is practice on one.
    pub(crate) fn is_shared(&self) -> bool {
        self.overlays.read().iter().any(|&(purpose, _)| purpose == Purpose::Shared)
    }

    pub(crate) fn is_looking_back(&self) -> bool {
        self.looking_back.get().is_some()
    }

    /// Whether a person may move in the position on show.
    pub(crate) fn is_persons_turn(&self) -> bool {
        let series = self.series.read();
        !self.is_looking_back() && series.to_move().is_some() && series.computer_to_move().is_none()
    }

    /// Edits the series on show, then saves it or updates the address.
    pub(crate) fn change<T>(&self, edit: impl FnOnce(&mut Series) -> T) -> T {
        // Another tab may have written a moment ago, before its event has arrived.
        self.catch_up();
        let mut series = self.series.get_untracked();
        let result = edit(&mut series);
        self.commit(series);
        result
    }

    pub(crate) fn play(&self, cell: Cell) {
        if self.looking_back.get_untracked().is_some() {
            self.refuse(&"you are looking at an earlier move; choose Return to play first");
        } else if let Err(reason) = self.change(|series| series.play(cell)) {
            let is_over = self.position.read_untracked().to_move().is_none();
            self.refuse(&format_args!(
                "{reason}{}",
                if is_over { "; press Restart to play again" } else { "" }
            ));
        }
    }

    pub(crate) fn restart(&self) {
        self.change(Series::restart);
        self.restarts.update(|count| *count = count.wrapping_add(1));
    }

    pub(crate) fn configure(&self, edit: impl FnOnce(&mut Settings)) {
        self.change(|series| {
            let mut settings = series.settings();
            edit(&mut settings);
            series.configure(settings);
        });
    }

    /// Shows the position after `plies` moves, or with `None` the latest. The game is not changed.
    pub(crate) fn look_at(&self, plies: Option<usize>) {
        let latest = self.series.read_untracked().game().moves().len();
        self.looking_back.set(plies.filter(|&plies| plies < latest));
        self.refusal.set(None);
        self.remark.set(None);
        self.advised.set(None);
    }

    pub(crate) fn show_panel(&self, panel: Option<Panel>) {
        self.look_at(None);
        self.panel.set(panel);
    }

    /// Plays on from before a mistake or, if the computer made it, from just after.
    pub(crate) fn try_again(&self, plies: usize) {
        let series = self.series.get_untracked();
        let is_computers = series.practice_from(plies).computer_to_move().is_some();
        let mut overlays = self.overlays.get_untracked();
        overlays.pop_if(|(purpose, _)| *purpose == Purpose::Practice);
        overlays.push((Purpose::Practice, series.practice_from(plies + usize::from(is_computers))));
        self.lay_over(overlays);
    }

    /// Takes away the top overlay.
    pub(crate) fn go_back(&self) {
        let mut overlays = self.overlays.get_untracked();
        if let Some((Purpose::Shared, _)) = overlays.pop() {
            address::replace_fragment(None);
        }
        self.lay_over(overlays);
    }

    pub(super) fn notify(&self, notice: Notice) {
        self.notices.write().post(notice);
    }

    fn refuse(&self, reason: &dyn Display) {
        self.refusal.set(Some(sentence(reason)));
    }

    fn commit(&self, series: Series) {
        self.note_change(&series);
        let mut overlays = self.overlays.get_untracked();
        if let Some((purpose, top)) = overlays.last_mut() {
            if *purpose == Purpose::Shared {
                address::replace_fragment(Some(&series.link().to_string()));
            }
            *top = series;
            self.overlays.set(overlays);
        } else {
            if let Err(trouble) = self.keeper.write_value().save(&series) {
                self.notify(Notice::Storage(trouble));
            }
            self.own.set(series);
        }
    }

    /// Adopts what another tab stored. Returns whether storage held anything new.
    fn catch_up(&self) -> bool {
        let news = self.keeper.write_value().load_news();
        match news {
            Ok(None) => return false,
            Ok(Some(series)) => {
                if self.overlays.read_untracked().is_empty() {
                    self.note_change(&series);
                }
                let old = self.own.get_untracked();
                if (old.settings(), old.vacancy()) != (series.settings(), series.vacancy()) {
                    // An open form is built again, or it would act on how things used to be.
                    self.dialog.set(self.dialog.get_untracked());
                }
                self.own.set(series);
            }
            Err(trouble) => self.notify(Notice::Storage(trouble)),
        }
        true
    }

    /// Drops whatever was said that `series` puts out of date.
    fn note_change(&self, series: &Series) {
        let old = self.series.get_untracked();
        if old.game() != series.game() {
            self.show_panel(self.panel.get_untracked().filter(|&panel| panel != Panel::Review));
        } else if old != *series {
            self.remark.set(None);
        }
    }

    fn lay_over(&self, overlays: Vec<(Purpose, Series)>) {
        self.show_panel(None);
        self.dialog.set(None);
        self.overlays.set(overlays);
    }

    fn follow_address(&self) {
        match address::fragment().map(|fragment| fragment.parse::<Link>()).transpose() {
            Ok(link) => {
                self.notices.write().link_is_gone();
                self.lay_over(link.iter().map(|link| (Purpose::Shared, Series::from_link(link))).collect());
            }
            // It stays in the address, because a later release may be able to read it.
            Err(fault) => {
                self.lay_over(Vec::new());
                self.notify(Notice::BadLink(fault));
            }
        }
    }
}
