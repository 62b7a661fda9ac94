//! The series on show, and the one path by which it changes.

use std::fmt::Display;

use leptos::prelude::*;
use tictactoe_game::{Cell, Game, Link, Position, Seat, Series, Settings};

use super::keeper::Keeper;
use super::words::sentence;
use crate::browser::{address, storage};

const BAD_LINK: &str = "This link cannot be opened.";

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
    overlay: RwSignal<Series>,
    /// `None` while the overlay is not in use.
    purpose: RwSignal<Option<Purpose>>,
    keeper: StoredValue<Keeper>,
    /// How many moves are on show, while the player looks back.
    looking_back: RwSignal<Option<usize>>,

    /// The overlay if there is one, and otherwise the player's own.
    pub(crate) series: Memo<Series>,
    /// The series' game, up to the move on show.
    pub(crate) shown: Memo<Game>,
    pub(crate) position: Memo<Position>,

    pub(crate) dialog: RwSignal<Option<Dialog>>,
    pub(crate) panel: RwSignal<Option<Panel>>,
    /// Counts restarts, so that the board can flip on each.
    pub(crate) restarts: RwSignal<u32>,
    /// A problem that stays until it is dismissed.
    pub(crate) notice: RwSignal<Option<String>>,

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
        let overlay = RwSignal::new(Series::default());
        let purpose = RwSignal::new(None);
        let looking_back = RwSignal::new(None);
        let series = Memo::new(move |_| if purpose.get().is_some() { overlay.get() } else { own.get() });
        let shown = Memo::new(move |_| series.read().game().up_to(looking_back.get().unwrap_or(usize::MAX)));
        // It lasts as long as the page, and a reference is far cheaper to capture than a copy.
        let table: &Self = Box::leak(Box::new(Self {
            own,
            overlay,
            purpose,
            keeper: StoredValue::new(Keeper::default()),
            looking_back,
            series,
            shown,
            position: Memo::new(move |_| shown.read().position()),
            dialog: RwSignal::new(None),
            panel: RwSignal::new(None),
            restarts: RwSignal::new(0),
            notice: RwSignal::new(None),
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
        table
    }

    /// The player's own series, whatever lies over it.
    pub(crate) fn own(&self) -> Series {
        self.own.get()
    }

    pub(crate) fn purpose(&self) -> Option<Purpose> {
        self.purpose.get()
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

    /// Plays on from an earlier move, leaving the player's own round as it is.
    pub(crate) fn try_again(&self, plies: usize) {
        let series = self.series.read_untracked().practice_from(plies);
        self.lay_over(Some((self.purpose.get_untracked().unwrap_or(Purpose::Practice), series)));
        self.update_address();
    }

    pub(crate) fn back_to_own(&self) {
        self.lay_over(None);
        self.update_address();
    }

    fn refuse(&self, reason: &dyn Display) {
        self.refusal.set(Some(sentence(reason)));
    }

    fn commit(&self, series: Series) {
        self.note_change(&series);
        if self.purpose.get_untracked().is_some() {
            self.overlay.set(series);
            self.update_address();
        } else {
            if let Err(trouble) = self.keeper.write_value().save(&series) {
                self.notice.set(Some(trouble.to_owned()));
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
                if self.purpose.get_untracked().is_none() {
                    self.note_change(&series);
                }
                self.own.set(series);
            }
            Err(trouble) => self.notice.set(Some(trouble.to_owned())),
        }
        true
    }

    /// Drops whatever was said about the old board, if `series` has a new one.
    fn note_change(&self, series: &Series) {
        if self.series.read_untracked().game() != series.game() {
            let lasting_panel = self.panel.get_untracked().filter(|&panel| panel != Panel::Review);
            self.show_panel(lasting_panel);
        }
    }

    fn lay_over(&self, overlay: Option<(Purpose, Series)>) {
        self.show_panel(None);
        self.dialog.set(None);
        self.purpose.set(overlay.as_ref().map(|&(purpose, _)| purpose));
        if let Some((_, series)) = overlay {
            self.overlay.set(series);
        }
    }

    fn follow_address(&self) {
        match address::fragment().map(|fragment| fragment.parse::<Link>()).transpose() {
            Ok(link) => {
                self.notice.update(|notice| _ = notice.take_if(|notice| notice.starts_with(BAD_LINK)));
                self.lay_over(link.map(|link| (Purpose::Shared, Series::from_link(&link))));
            }
            Err(fault) => {
                self.back_to_own();
                self.notice.set(Some(format!("{BAD_LINK} {} Your own game is unchanged.", sentence(&fault))));
            }
        }
    }

    fn update_address(&self) {
        let is_shared = self.purpose.get_untracked() == Some(Purpose::Shared);
        address::replace_fragment(
            is_shared.then(|| self.overlay.read_untracked().link().to_string()).as_deref(),
        );
    }
}
