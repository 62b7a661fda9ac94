//! The loop: catch up with storage, handle one event, then bring everything else into line.

use tictactoe_engine::study::AnalysisCache;
use tictactoe_game::Game;
use tictactoe_worker::Request;

use crate::address::{Address, Route};
use crate::computer::{Computer, DueMove};
use crate::forms::Form;
use crate::games::Games;
use crate::jobs::{Client, Jobs};
use crate::language::Wording;
use crate::live::Entropy;
use crate::moment::Moment;
use crate::notices::Notices;
use crate::sitting::{Control, Turn};
use crate::store::{History, Store};
use crate::{Clock, Event, Job, PageEffect, Storage};

/// What the page is given as it opens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    /// The computer's choices follow from it.
    pub seed: u64,
    /// The keys of live games follow from it, so it must be new and beyond guessing.
    pub secret: [u8; 32],
    /// The site was built with a relay, for live play.
    pub has_relay: bool,
    /// The device can pass a link to another app.
    pub has_share_sheet: bool,
}

/// The page's whole state.
#[derive(Clone, Debug)]
pub struct Controller {
    pub(crate) games: Games,
    pub(crate) moment: Moment,
    pub(crate) notebook: AnalysisCache,
    /// The game whose review the notebook holds.
    pub(crate) reviewed: Option<Game>,
    pub(crate) form: Option<Form>,
    pub(crate) notices: Notices,
    /// Counts restarts, so that the board can flip on each.
    pub(crate) restarts: u32,
    pub(crate) address: Address,
    pub(crate) computer: Computer,
    pub(crate) jobs: Jobs,
    /// The worker's download has stalled, and has not been heard of since.
    pub(crate) is_search_stalled: bool,
    pub(crate) wording: Wording,
    pub(crate) store: Store,
    /// The browser has been asked to keep the site's storage.
    has_asked_to_persist: bool,
    /// The daily puzzles, once one has been asked for.
    pub(crate) book: Option<String>,
    pub(crate) entropy: Entropy,
    pub(crate) has_share_sheet: bool,
    /// The time of the last event.
    pub(crate) clock: Clock,
    /// Those that the event in hand has asked for.
    pub(crate) effects: Vec<PageEffect>,
}

impl Controller {
    /// Opens the saved series and any link in `address`.
    pub fn open(
        address: &str,
        surroundings: Surroundings,
        clock: Clock,
        storage: &mut dyn Storage,
    ) -> (Self, Vec<PageEffect>) {
        let Surroundings { seed, secret, has_relay, has_share_sheet } = surroundings;
        let (mut store, mut games) = (Store::new(), Games { has_relay, ..Games::default() });
        store.load(storage, &mut games.own);
        games.moved_to = store.tab.moved_to();
        let mut page = Self {
            moment: Moment::new(&games.own),
            notebook: AnalysisCache::default(),
            reviewed: None,
            form: None,
            notices: Notices::default(),
            restarts: 0,
            address: Address::parse(address, has_relay),
            computer: Computer::new(seed),
            jobs: Jobs::default(),
            is_search_stalled: false,
            wording: Wording::default(),
            store,
            has_asked_to_persist: false,
            book: None,
            entropy: Entropy::new(secret),
            has_share_sheet,
            clock,
            effects: Vec::new(),
            games,
        };
        let is_first_visit = !page.store.has_save();
        // What is wrong with storage is said first, so that a fault in the link ends on top.
        page.store.write(storage, &mut page.games.own, &mut page.notices);
        let mode = page.mode_at_address();
        page.games.mode = page.store.tab.resume(mode);
        if is_first_visit && *page.address.route() == Route::Home && page.games.mode.permits().arranging {
            page.form = Some(Form::for_first_visit(page.games.own.series()));
        }
        page.send_what_was_left();
        let effects = page.settle(storage);
        (page, effects)
    }

    /// Handles `event`, which happened at `clock`, and returns what the browser should do about it.
    pub fn update(&mut self, event: Event, clock: Clock, storage: &mut dyn Storage) -> Vec<PageEffect> {
        self.clock = clock;
        // Another tab may have written a moment ago, before word of it has arrived. Settling then stops
        // the jobs that were for the old game, in case this event is the result of one.
        let changes = self.store.load(storage, &mut self.games.own);
        if changes.live {
            self.restore_live();
        }
        if changes.journal && self.restore_puzzle() || changes.save {
            self.effects = self.settle(storage);
        }
        if self.games.allows(&event) {
            let (before, was_live) = (self.games.own.clone(), self.games.mode.live().is_some());
            let follow = if matches!(event, Event::Undo | Event::Redo) {
                History::follow_step
            } else {
                History::follow_move
            };
            self.handle(event);
            if was_live && self.games.mode.live().is_none() {
                self.send_what_was_left();
            }
            follow(&mut self.store.history.value, &before, &self.games.own, clock.time);
        } else {
            // The player has turned to something else, even if it does nothing.
            self.moment.end_preview();
        }
        self.settle(storage)
    }

    /// Derives all that follows from the games: messages, storage, the address and the running jobs.
    fn settle(&mut self, storage: &mut dyn Storage) -> Vec<PageEffect> {
        let mut errands = self.settle_live();
        errands.extend(self.settle_daily());
        self.settle_review();
        self.store.tab.follow(&self.games);
        self.store.write(storage, &mut self.games.own, &mut self.notices);
        let (games, sitting) = (&self.games, self.games.on_show());
        self.moment.follow(sitting);
        self.notices.follow(sitting.series().settings().computer, games.has_coach());
        if let Some(form) = &mut self.form {
            form.follow(games.in_forms());
        }
        if !self.has_asked_to_persist && self.store.has_progress() {
            self.has_asked_to_persist = true;
            self.effects.push(PageEffect::PersistStorage);
        }
        self.effects.extend(self.address.show(games.mode.route()));

        self.computer.follow(match sitting.turn() {
            // In a puzzle, its move comes with the ruling.
            _ if games.daily().is_some() => None,
            Turn::Of(_, Control::Computer(level)) => {
                Some(DueMove { game: sitting.shown(), level, needs_lock: games.mode.is_in_every_tab() })
            }
            Turn::Of(_, Control::Person | Control::Friend) | Turn::LookingBack | Turn::Over => None,
        });
        errands.extend(self.computer.errands());
        errands.extend(self.moment.errands());
        errands.extend(self.language_errands());
        errands.extend(
            self.next_question().map(|question| (Client::Advice, Job::Search(Request::Report(question)))),
        );
        self.effects.extend(self.jobs.reconcile(errands));
        std::mem::take(&mut self.effects)
    }
}
