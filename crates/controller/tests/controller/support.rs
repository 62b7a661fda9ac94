//! A browser tab with no browser: it holds the controller's jobs until a test finishes them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use tictactoe_board::Pick;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::library::RecentView;
use tictactoe_controller::live::{InvitationView, LiveNews, LiveStatus};
use tictactoe_controller::opened::{OpenFormEvent, OpenFormView};
use tictactoe_controller::play::{SetupEvent, SetupView};
use tictactoe_controller::{
    Action, BrowserEvent, Clock, Controller, DialogEvent, DialogKind, DialogView, Discarded, Environment,
    Event, GameStatus, Job, JobResult, LinkFault, MemoryStorage, NameEvent, NameView, PageEffect, PageView,
    PlayerName, Problem, Scope, ScreenKind, ScreenView, StatusMessage, Storage, Ticket, Timestamp,
};
use tictactoe_engine::study::Effort;
use tictactoe_engine::{Budget, Engine};
use tictactoe_game::{Cell, Game, Seat, Series};
use tictactoe_worker::{Reply, Request, RequestHandler};

pub const HOME: &str = "https://example.org/play/";
pub const NOW: Timestamp = Timestamp(1_800_000_000);
pub const STARTER_WINS: &str = "a1 a2 b1 b2 c1";
pub const TIE: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";
/// The second move throws away a tie.
pub const LOST_AT_MOVE_2: &str = "3x3k3:a1,b1,b2,c1,c3";

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// `record` as it is written again, when the version 1 saves inside it become the newest.
pub fn with_newest_saves(record: &str) -> String {
    let newest =
        serde_json::from_str::<serde_json::Value>(&Series::default().to_json()).unwrap()["version"].clone();
    // Only inside a record is the quotation mark after the field's name escaped.
    let versions = [r#"version\":"#, r#"version\\\":"#];
    versions.iter().fold(record.to_owned(), |text, field| {
        text.replace(&format!("{field}1"), &format!("{field}{newest}"))
    })
}

pub fn screen(kind: ScreenKind) -> ScreenView {
    ScreenView { kind, is_practice: false }
}

pub fn practice_on(kind: ScreenKind) -> ScreenView {
    ScreenView { kind, is_practice: true }
}

pub fn given(name: &str) -> PlayerName {
    PlayerName::Given(name.into())
}

/// A save of `game` between Mark and John, with `changes` to its fields.
pub fn save(game: &str, changes: serde_json::Value) -> String {
    let cursor = game.parse::<Game>().unwrap().moves().len();
    let mut save = serde_json::json!({
        "version": 1, "left_name": "Mark", "right_name": "John", "left_mark": "x", "opponent": "human",
        "starter": "turns", "coach": false, "left_wins": 0, "right_wins": 0, "ties": 0,
        "game": game, "cursor": cursor,
    });
    save.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    save.to_string()
}

/// The site's storage, which tabs share, and the tab's own.
#[derive(Clone, Default)]
pub struct TabStorage {
    pub site: Rc<RefCell<MemoryStorage>>,
    pub tab: MemoryStorage,
    /// How many bytes the site's keys and texts may take between them.
    pub room: Option<usize>,
    /// Whether each of the next writes fails, from the last one back.
    pub failures: Vec<bool>,
    /// Not storage, but they too last through a reload.
    pub lacks_relay: bool,
    pub has_share_sheet: bool,
    pub clock: Option<Clock>,
}

impl TabStorage {
    pub fn used(&self) -> usize {
        self.site.borrow().texts.iter().map(|((_, key), text)| key.len() + text.len()).sum()
    }

    fn clock(&self) -> Clock {
        self.clock.unwrap_or(Clock { time: NOW, zone: 0 })
    }
}

impl Storage for TabStorage {
    fn read(&self, scope: Scope, key: &str) -> Option<String> {
        match scope {
            Scope::Site => self.site.borrow().read(scope, key),
            Scope::Tab => self.tab.read(scope, key),
        }
    }

    fn write(&mut self, scope: Scope, key: &str, text: Option<&str>) -> bool {
        let size = |text: Option<&str>| text.map_or(0, |text| key.len() + text.len());
        let (old, new) = (size(self.read(scope, key).as_deref()), size(text));
        match scope {
            _ if self.failures.pop() == Some(true) => false,
            Scope::Site if new > old && self.room.is_some_and(|room| self.used() + new - old > room) => false,
            Scope::Site => self.site.borrow_mut().write(scope, key, text),
            Scope::Tab => self.tab.write(scope, key, text),
        }
    }
}

#[derive(Clone)]
pub struct Tab {
    pub controller: Controller,
    pub storage: TabStorage,
    pub address: String,
    /// Jobs that have no result yet.
    pub waiting: BTreeMap<Ticket, Job>,
    /// Jobs that have not been stopped, finished or not.
    pub started: BTreeMap<Ticket, Job>,
    /// What the last event asked for.
    pub effects: Vec<PageEffect>,
    /// What it has put on its socket.
    pub sent: Vec<u8>,
    /// What each report gets.
    pub nodes: u64,
}

thread_local! {
    static SECRETS: RefCell<fastrand::Rng> = const { RefCell::new(fastrand::Rng::with_seed(1)) };
}

impl Tab {
    pub fn open(storage: TabStorage, address: &str) -> Self {
        let mut tab = Self::open_without_words(storage, address);
        let (ticket, mut effects) = (tab.language_job().unwrap().0, tab.effects.clone());
        tab.finish(ticket);
        effects.retain(
            |effect| !matches!(effect, PageEffect::Start(ticket, _) if !tab.started.contains_key(ticket)),
        );
        Self { effects, ..tab }
    }

    pub fn open_without_words(mut storage: TabStorage, address: &str) -> Self {
        let (has_relay, has_share_sheet) = (!storage.lacks_relay, storage.has_share_sheet);
        let mut environment = Environment { seed: 1, secret: [0; 32], has_relay, has_share_sheet };
        SECRETS.with_borrow_mut(|secrets| secrets.fill(&mut environment.secret));
        let (controller, effects) = Controller::open(address, environment, storage.clock(), &mut storage);
        let (waiting, started, sent, nodes) = Default::default();
        let mut tab =
            Self { controller, storage, address: address.into(), waiting, started, effects, sent, nodes };
        tab.carry_out();
        tab
    }

    pub fn first_visit(fragment: &str) -> Self {
        Self::open(TabStorage::default(), &format!("{HOME}{fragment}"))
    }

    /// Opens the page with `text` as its save.
    pub fn finding(text: &str) -> Self {
        let mut storage = TabStorage::default();
        storage.write(Scope::Site, "tictactoe", Some(text));
        Self::open(storage, HOME)
    }

    pub fn playing(game: &str) -> Self {
        Self::with(game, serde_json::json!({}))
    }

    pub fn unnamed(game: &str) -> Self {
        Self::with(game, serde_json::json!({ "left_name": null, "right_name": null }))
    }

    pub fn with(game: &str, changes: serde_json::Value) -> Self {
        Self::finding(&save(game, changes))
    }

    pub fn second_tab(&self) -> Self {
        Self::open(TabStorage { site: Rc::clone(&self.storage.site), ..TabStorage::default() }, HOME)
    }

    /// The same tab in a world of its own, for trying something out.
    pub fn twin(&self) -> Self {
        let mut twin = self.clone();
        twin.storage.site = Rc::new(RefCell::new(self.storage.site.borrow().clone()));
        twin
    }

    pub fn reload(&mut self) {
        *self = Self::open(self.storage.clone(), &self.address);
    }

    pub fn visit(&mut self, fragment: &str) {
        self.address = format!("{HOME}{fragment}");
        self.send(Event::Browser(BrowserEvent::AddressChanged(self.address.clone())));
    }

    pub fn send(&mut self, event: Event) {
        self.effects = self.controller.update(event, self.storage.clock(), &mut self.storage);
        self.carry_out();
    }

    pub fn play(&mut self, cells: &str) {
        for name in cells.split(' ') {
            self.send(Event::Action(Action::Move(Pick::exact(cell(name)))));
        }
    }

    /// Opens a dialog, and does `events` in it.
    pub fn fill_in(&mut self, dialog: DialogKind, events: impl IntoIterator<Item = DialogEvent>) {
        self.send(Event::Open(dialog));
        events.into_iter().for_each(|event| self.send(Event::Dialog(event)));
    }

    /// Submits whichever form is open.
    pub fn submit(&mut self) {
        self.send(Event::Dialog(match self.view().dialog {
            Some(DialogView::Setup(_)) => DialogEvent::Setup(SetupEvent::Submit),
            Some(DialogView::OpenGame(_)) => DialogEvent::OpenGame(OpenFormEvent::Submit),
            Some(DialogView::Name(_)) => DialogEvent::Name(NameEvent::Submit),
            Some(DialogView::Recent(_) | DialogView::Invitation(_)) | None => DialogEvent::Cancel,
        }));
    }

    pub fn name(&mut self, dialog: DialogKind, name: &str) {
        self.fill_in(
            dialog,
            [DialogEvent::Name(NameEvent::Typed(name.into())), DialogEvent::Name(NameEvent::Submit)],
        );
    }

    /// Gives a job the result that it would have if all went well.
    pub fn finish(&mut self, ticket: Ticket) {
        let result = match &self.waiting[&ticket] {
            // A little of the work that is asked for is enough for what the page decides.
            Job::Search(Request::Report(question)) => {
                let mut engine = Engine::new();
                let report = engine.report_for(question, Budget::nodes(self.nodes));
                let effort = if engine.was_cut_short() { question.effort() } else { Effort::Full };
                JobResult::Replied(Reply::Report(report, effort))
            }
            Job::Search(request) => {
                // Each reading is far later, so a search that is not exact ends at once.
                let readings = std::cell::Cell::new(0);
                let clock = || Duration::from_secs(readings.replace(readings.get() + 1));
                let mut handler = RequestHandler::default();
                handler.begin(request.clone());
                JobResult::Replied(std::iter::repeat_with(|| handler.work(&clock)).flatten().next().unwrap())
            }
            Job::Download("puzzles-v1.txt") => JobResult::Loaded(tictactoe_daily::PUBLISHED.into()),
            _ => JobResult::Done,
        };
        self.end(ticket, result);
    }

    pub fn end(&mut self, ticket: Ticket, result: JobResult) {
        self.waiting.remove(&ticket);
        self.send(Event::Browser(BrowserEvent::Finished(ticket, result)));
    }

    /// Finishes jobs, oldest first, until the first is one for which `is_awaited` holds. No alarm rings.
    pub fn run_until(&mut self, is_awaited: impl Fn(&Job) -> bool) -> Option<Ticket> {
        for _ in 0..500 {
            let (&ticket, job) = self.waiting.iter().find(|(_, job)| !matches!(job, Job::Alarm(_)))?;
            if is_awaited(job) {
                return Some(ticket);
            }
            self.finish(ticket);
        }
        panic!("the jobs never end: {:?}", self.waiting);
    }

    /// Rings the alarm that is set for this long.
    pub fn ring(&mut self, time: Duration) {
        let (&ticket, _) = self.waiting.iter().find(|(_, job)| **job == Job::Alarm(time)).unwrap();
        self.finish(ticket);
    }

    pub fn language_job(&self) -> Option<(Ticket, Option<&str>)> {
        self.waiting.iter().find_map(|(&ticket, job)| match job {
            Job::LoadLanguage(tag) => Some((ticket, tag.as_deref())),
            _ => None,
        })
    }

    pub fn run_until_search(&mut self) -> Ticket {
        self.run_until(|job| matches!(job, Job::Search(_))).unwrap()
    }

    pub fn run(&mut self) {
        self.run_until(|_| false);
    }

    pub fn reviewed(mut self) -> Self {
        self.send(Event::Analysis(AnalysisEvent::Review));
        self.run();
        self
    }

    pub fn view(&self) -> PageView {
        self.controller.view()
    }

    /// Opens "Recent games".
    pub fn recent(&mut self) -> RecentView {
        self.send(Event::Open(DialogKind::RecentGames));
        self.recent_dialog().unwrap()
    }

    pub fn plies(&self) -> usize {
        self.view().board.position.plies()
    }

    pub fn names(&self) -> [PlayerName; 2] {
        [Seat::Left, Seat::Right].map(|seat| self.view().cards[seat].name.clone())
    }

    pub fn score(&self) -> [u32; 3] {
        let score = self.view().score.unwrap();
        [score.tallies[Seat::Left].wins, score.ties, score.tallies[Seat::Right].wins]
    }

    pub fn status(&self) -> GameStatus {
        match self.view().status {
            StatusMessage::Game(status) | StatusMessage::Live(LiveStatus::Seated(status, _)) => status,
            other => panic!("{other:?}"),
        }
    }

    pub fn live_status(&self) -> LiveStatus {
        match self.view().status {
            StatusMessage::Live(status) => status,
            other => panic!("{other:?}"),
        }
    }

    pub fn live_news(&self) -> Option<LiveNews> {
        if let LiveStatus::Seated(_, news) = self.live_status() { news } else { None }
    }

    pub fn must_answer(&self) -> bool {
        self.view().live.game.is_some_and(|game| game.must_answer)
    }

    pub fn is_solved(&self) -> bool {
        self.view().puzzle.is_some_and(|puzzle| puzzle.result.is_some())
    }

    pub fn setup_form(&self) -> Option<SetupView> {
        if let DialogView::Setup(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn name_form(&self) -> Option<NameView> {
        if let DialogView::Name(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn open_form(&self) -> Option<OpenFormView<LinkFault>> {
        if let DialogView::OpenGame(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn recent_dialog(&self) -> Option<RecentView> {
        if let DialogView::Recent(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn invitation(&self) -> Option<InvitationView> {
        if let DialogView::Invitation(view) = self.view().dialog? { Some(view) } else { None }
    }

    pub fn offer(&self) -> Option<Discarded> {
        self.status().undoable
    }

    pub fn problem(&self) -> Option<Problem> {
        self.view().alert.map(|alert| alert.problem)
    }

    pub fn stored(&self, key: &str) -> Option<String> {
        self.storage.read(Scope::Site, key)
    }

    pub fn saved(&self) -> Series {
        Series::from_json(&self.stored("tictactoe").unwrap()).unwrap()
    }

    fn carry_out(&mut self) {
        for effect in self.effects.clone() {
            match effect {
                PageEffect::Start(ticket, job) => {
                    assert_eq!(self.started.insert(ticket, job.clone()), None);
                    self.waiting.insert(ticket, job);
                }
                PageEffect::Stop(ticket) => {
                    assert!(self.started.remove(&ticket).is_some());
                    self.waiting.remove(&ticket);
                }
                PageEffect::ReplaceAddress(address) | PageEffect::PushAddress(address) => {
                    self.address = address
                }
                PageEffect::Send(bytes) => self.sent.extend(bytes),
                PageEffect::FocusBoard
                | PageEffect::RevealStatus
                | PageEffect::PersistStorage
                | PageEffect::RevealBoard
                | PageEffect::Play(_)
                | PageEffect::LookForUpdate
                | PageEffect::Reload => {}
            }
        }
    }
}
