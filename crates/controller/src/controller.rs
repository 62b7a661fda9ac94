//! The loop: catch up with storage, handle one event, then bring everything else into line.

use tictactoe_board::Pick;
use tictactoe_game::{Link, Series};

use crate::address::{Address, Route};
use crate::computer::{Computer, DueMove};
use crate::forms::Form;
use crate::jobs::{Client, Jobs};
use crate::mode::{Games, Mode};
use crate::moment::Moment;
use crate::notices::Notices;
use crate::presets::misere_if_possible;
use crate::sitting::{Control, Turn};
use crate::store::{OwnStore, VisitStore};
use crate::{
    BoardChoice, DialogKind, Event, FormEvent, Job, JobResult, Notice, PageEffect, Remark, Storage,
    StudyEvent, Ticket,
};

/// The page's whole state.
#[derive(Clone, Debug)]
pub struct Controller {
    pub(crate) games: Games,
    pub(crate) moment: Moment,
    pub(crate) form: Option<Form>,
    pub(crate) notices: Notices,
    /// Counts restarts, so that the board can flip on each.
    pub(crate) restarts: u32,
    address: Address,
    computer: Computer,
    jobs: Jobs,
    own_store: OwnStore,
    visit_store: VisitStore,
    /// Those that the event in hand has asked for.
    effects: Vec<PageEffect>,
}

impl Controller {
    /// Opens the saved series and any link in `address`. The computer's choices follow from `seed`.
    pub fn open(address: &str, seed: u64, storage: &mut dyn Storage) -> (Self, Vec<PageEffect>) {
        let games = Games::default();
        let mut page = Self {
            moment: Moment::new(&games.own),
            form: None,
            notices: Notices::default(),
            restarts: 0,
            address: Address::parse(address),
            computer: Computer::new(seed),
            jobs: Jobs::default(),
            own_store: OwnStore::new(&games.own),
            visit_store: VisitStore::default(),
            effects: Vec::new(),
            games,
        };
        let has_save = page.own_store.load(storage, &mut page.games.own, &mut page.notices);
        page.follow_address();
        page.visit_store = VisitStore::load(storage, &mut page.games);
        if !has_save && *page.address.route() == Route::Home && page.games.mode.permits().arranging {
            page.form =
                Some(Form { is_unprompted: true, ..Form::open(DialogKind::Setup, page.games.own.series()) });
        }
        let effects = page.settle(storage);
        (page, effects)
    }

    /// Handles `event`, and returns what the browser should do about it.
    pub fn update(&mut self, event: Event, storage: &mut dyn Storage) -> Vec<PageEffect> {
        // Another tab may have written a moment ago, before word of it has arrived.
        if self.own_store.load(storage, &mut self.games.own, &mut self.notices) {
            self.effects = self.settle(storage);
        }
        if self.games.allows(&event) {
            self.handle(event);
        }
        self.settle(storage)
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Picked(pick) => self.pick(pick),
            Event::Undo => self.change(|games| games.sitting_mut().undo()),
            Event::Redo => self.change(|games| games.sitting_mut().redo()),
            Event::Restart => {
                self.change(Games::restart);
                self.restarts = self.restarts.wrapping_add(1);
            }
            Event::ResetScore => self.change(|games| games.own.rearrange(Series::reset_score)),
            Event::SetOpponent(level) => {
                self.change(|games| games.own.configure(|settings| settings.computer = level))
            }
            Event::SetBoard(choice) => self.set_board(choice),
            Event::SetCoach(is_on) => self.set_coach(is_on),
            Event::Hint => self.moment.say(Remark::SeekingHint),
            Event::Share => self.moment.copy(self.link_to_position()),
            Event::Open(kind) => self.form = Some(Form::open(kind, self.games.own.series())),
            Event::Form(event) => self.fill_in(event),
            Event::Study(event) => self.study(event),
            Event::TryAgain(plies) => self.go(|games| games.try_again(plies)),
            Event::BackToOwnGame => self.go(Games::back_to_own),
            Event::BackToSharedGame => self.go(Games::back_to_shared),
            Event::Dismiss => self.dismiss(),
            Event::Reload => self.effects.push(PageEffect::Reload),
            Event::AddressChanged(address) => {
                self.address = Address::parse(&address);
                self.follow_address();
            }
            // Every update begins by catching up.
            Event::StorageChanged => {}
            Event::UpdateReady => self.notices.has_update = true,
            Event::SearchLoaded => self.search_is_back(),
            Event::Finished(ticket, result) => self.finish(ticket, result),
        }
    }

    /// Derives all that follows from the games: messages, storage, the address and the running jobs.
    fn settle(&mut self, storage: &mut dyn Storage) -> Vec<PageEffect> {
        let (games, sitting) = (&self.games, self.games.sitting());
        self.moment.follow(sitting);
        if let Some(form) = &mut self.form {
            form.follow(&games.own);
        }
        self.own_store.save(storage, &games.own, &mut self.notices);
        self.visit_store.save(storage, &games.mode);
        self.effects.extend(self.address.show(games.mode.link()));

        self.computer.follow(match sitting.turn() {
            Turn::Of(_, Control::Computer(level)) => {
                Some(DueMove { game: sitting.shown(), level, needs_lock: games.mode.permits().other_tabs })
            }
            Turn::Of(_, Control::Person) | Turn::LookingBack | Turn::Over => None,
        });
        let review = sitting.study.request(sitting.series().game());
        let mut errands = self.computer.errands();
        errands.extend(self.moment.errands(sitting, games.has_coach()));
        errands.extend(review.map(|request| (Client::Review, Job::Search(request))));
        self.effects.extend(self.jobs.reconcile(errands));
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn link_to_position(&self) -> String {
        let sitting = self.games.sitting();
        self.address.of(&Link::new(sitting.shown(), sitting.series().link().first()))
    }

    fn pick(&mut self, Pick { cell, is_rough }: Pick) {
        match self.games.sitting().denial(cell) {
            Some(denial) => self.moment.refuse(cell, denial),
            None if is_rough && self.moment.previewed() != Some(cell) => {
                self.moment.say(Remark::TapAgain(cell))
            }
            None => self.games.sitting_mut().play(cell),
        }
    }

    /// Changes the game on show. The status then reports on it, even if its board looks the same.
    fn change(&mut self, change: impl FnOnce(&mut Games)) {
        let opponent = |games: &Games| games.sitting().series().settings().computer;
        let before = opponent(&self.games);
        change(&mut self.games);
        self.moment.fall_silent();
        if opponent(&self.games) != before {
            self.notices.withdraw(|notice| *notice == Notice::NoSearchForMove);
        }
    }

    /// Goes to another game, by a button that goes with it.
    fn go(&mut self, go: impl FnOnce(&mut Games)) {
        self.change(go);
        self.form = None;
        self.effects.push(PageEffect::FocusBoard);
    }

    fn set_board(&mut self, choice: BoardChoice) {
        let Some(rules) = choice.rules() else { return self.handle(Event::Open(DialogKind::CustomBoard)) };
        self.change(|games| {
            games
                .own
                .configure(|settings| settings.rules = misere_if_possible(rules, settings.rules.is_misere()));
        });
    }

    fn set_coach(&mut self, is_on: bool) {
        self.games.own.configure(|settings| settings.coach = is_on);
        self.moment.ask_coach_again();
        self.notices.withdraw(|notice| *notice == Notice::NoSearchForAdvice);
    }

    fn fill_in(&mut self, event: FormEvent) {
        let Some(mut form) = self.form.take() else { return };
        let mut own = self.games.own.clone();
        if !form.handle(event, &mut own) {
            self.form = Some(form);
            return;
        }
        if own.series() != self.games.own.series() {
            self.change(|games| games.own = own);
        }
        if form.is_unprompted {
            // A save, even of the defaults, keeps it from opening again.
            self.own_store.insist();
            // No button opened it, so the browser has nowhere to return the focus.
            self.effects.push(PageEffect::FocusBoard);
        }
    }

    fn study(&mut self, event: StudyEvent) {
        self.games.study(event);
        let sitting = self.games.sitting();
        self.moment.follow(sitting);
        match event {
            StudyEvent::ShowFinding(plies) if sitting.study.looking_back() == Some(plies) => {
                if let Some(mistake) = sitting.study.mistake(plies) {
                    self.moment.say(Remark::BetterMove { plies, cell: mistake.better });
                }
            }
            StudyEvent::Close | StudyEvent::ReturnToPlay => self.effects.push(PageEffect::FocusBoard),
            _ => {}
        }
    }

    fn dismiss(&mut self) {
        if !self.moment.dismiss() {
            self.notices.dismiss();
        }
        self.effects.push(PageEffect::FocusBoard);
    }

    fn follow_address(&mut self) {
        self.notices.withdraw(|notice| matches!(notice, Notice::BadLink(_)));
        let mode = match self.address.route() {
            Route::Home => Mode::Own,
            Route::Shared(link) => Mode::shared(link),
            Route::Unreadable(fault) => {
                self.notices.post(Notice::BadLink(fault.clone()));
                Mode::Own
            }
        };
        self.change(|games| games.mode = mode);
        self.form = None;
    }

    fn finish(&mut self, ticket: Ticket, result: JobResult) {
        let Some((client, job)) = self.jobs.finish(ticket) else { return };
        match (&result, &job, client) {
            (JobResult::Replied(_), ..) => self.search_is_back(),
            (_, Job::Search(_), Client::Computer(_)) => self.notices.post(Notice::NoSearchForMove),
            (_, Job::Search(_), _) => self.notices.post(Notice::NoSearchForAdvice),
            _ => {}
        }
        match client {
            Client::Computer(_) => {
                if let Some((game, cell)) = self.computer.hear(&job, &result) {
                    self.games.sitting_mut().play_computer(&game, cell);
                }
            }
            Client::Coach => self.moment.hear_coach(result),
            Client::Hint => self.moment.hear_hint(&result),
            Client::Review => self.games.sitting_mut().study.hear(result),
            Client::Share => self.moment.hear_clipboard(&result),
        }
    }

    fn search_is_back(&mut self) {
        self.notices.withdraw(|notice| matches!(notice, Notice::NoSearchForMove | Notice::NoSearchForAdvice));
        self.moment.ask_coach_again();
    }
}
