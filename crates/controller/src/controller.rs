//! The loop: catch up with storage, handle one event, then bring everything else into line.

use tictactoe_engine::study::Notebook;
use tictactoe_worker::Request;

use crate::address::{Address, Route};
use crate::computer::{Computer, DueMove};
use crate::forms::Form;
use crate::games::Games;
use crate::jobs::{Client, Jobs};
use crate::moment::Moment;
use crate::notices::Notices;
use crate::sitting::{Control, Turn};
use crate::store::{History, OwnStore, Preferences, TabStore, Timestamp};
use crate::{DialogKind, Event, Job, PageEffect, Storage};

/// The page's whole state.
#[derive(Clone, Debug)]
pub struct Controller {
    pub(crate) games: Games,
    pub(crate) moment: Moment,
    pub(crate) notebook: Notebook,
    pub(crate) form: Option<Form>,
    pub(crate) notices: Notices,
    /// Counts restarts, so that the board can flip on each.
    pub(crate) restarts: u32,
    pub(crate) address: Address,
    pub(crate) computer: Computer,
    pub(crate) jobs: Jobs,
    /// The worker's download has stalled, and has not been heard of since.
    pub(crate) is_search_stalled: bool,
    pub(crate) preferences: Preferences,
    pub(crate) own_store: OwnStore,
    pub(crate) tab_store: TabStore,
    pub(crate) history: History,
    /// Those that the event in hand has asked for.
    pub(crate) effects: Vec<PageEffect>,
}

impl Controller {
    /// Opens the saved series and any link in `address`. The computer's choices follow from `seed`.
    pub fn open(address: &str, seed: u64, storage: &mut dyn Storage) -> (Self, Vec<PageEffect>) {
        let games = Games::default();
        let mut page = Self {
            moment: Moment::new(&games.own),
            notebook: Notebook::default(),
            form: None,
            notices: Notices::default(),
            restarts: 0,
            address: Address::parse(address),
            computer: Computer::new(seed),
            jobs: Jobs::default(),
            is_search_stalled: false,
            preferences: Preferences::default(),
            own_store: OwnStore::default(),
            tab_store: TabStore::load(storage),
            history: History::default(),
            effects: Vec::new(),
            games,
        };
        page.preferences.load(storage);
        page.history.load(storage);
        let has_save = page.own_store.load(
            &mut page.history.giving_way(storage),
            &mut page.games.own,
            &mut page.notices,
        );
        let mode = page.mode_at_address();
        page.games.mode = page.tab_store.resume(mode);
        if !has_save && *page.address.route() == Route::Home && page.games.mode.permits().arranging {
            page.form = Some(Form::for_first_visit(page.games.own.series()));
        }
        let effects = page.settle(storage);
        (page, effects)
    }

    /// Handles `event`, which happened at `now`, and returns what the browser should do about it.
    pub fn update(&mut self, event: Event, now: Timestamp, storage: &mut dyn Storage) -> Vec<PageEffect> {
        self.history.load(storage);
        // Another tab may have written a moment ago, before word of it has arrived. Settling then stops
        // the jobs that were for the old game, in case this event is the result of one.
        if self.own_store.load(&mut self.history.giving_way(storage), &mut self.games.own, &mut self.notices)
        {
            self.effects = self.settle(storage);
        }
        self.preferences.load(storage);
        if self.games.allows(&event) {
            let before = self.games.own.clone();
            self.handle(event);
            self.history.follow(&before, &self.games.own, now);
        } else {
            // The player has turned to something else, even if it does nothing.
            self.moment.end_preview();
        }
        self.settle(storage)
    }

    /// Derives all that follows from the games: messages, storage, the address and the running jobs.
    fn settle(&mut self, storage: &mut dyn Storage) -> Vec<PageEffect> {
        let (games, sitting) = (&self.games, self.games.on_show());
        self.moment.follow(sitting);
        self.notices.follow(sitting.series().settings().computer, games.has_coach());
        if let Some(form) = &mut self.form {
            form.follow(&games.own);
        }
        if self.form.as_ref().is_none_or(|form| form.kind != DialogKind::RecentGames) {
            self.history.forget_cleared();
        }
        self.own_store.save(&mut self.history.giving_way(storage), &games.own, &mut self.notices);
        self.history.save(storage);
        self.preferences.save(storage);
        self.tab_store.save(storage, &games.mode);
        self.effects.extend(self.address.show(games.mode.route()));

        self.computer.follow(match sitting.turn() {
            Turn::Of(_, Control::Computer(level)) => {
                Some(DueMove { game: sitting.shown(), level, needs_lock: games.mode.is_in_every_tab() })
            }
            Turn::Of(_, Control::Person) | Turn::LookingBack | Turn::Over => None,
        });
        let mut errands = self.computer.errands();
        errands.extend(self.moment.errand());
        errands.extend(
            self.next_question().map(|question| (Client::Advice, Job::Search(Request::Report(question)))),
        );
        self.effects.extend(self.jobs.reconcile(errands));
        std::mem::take(&mut self.effects)
    }
}
