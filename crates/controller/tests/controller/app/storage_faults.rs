//! One policy holds for every record, whatever is damaged or newer and whichever writes fail.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tictactoe_controller::live::LiveEvent;
use tictactoe_controller::play::PlayEvent;
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_controller::settings::SettingsEvent;
use tictactoe_controller::{
    Action, BrowserEvent, DialogEvent, Event, Job, Notice, Problem, RecordName, Scope, Storage,
    StorageTrouble,
};

use crate::support::{HOME, TIE, Tab, TabStorage, save};

const HISTORY: &str = "tictactoe.history";

#[derive(Clone, Debug)]
pub struct Record {
    pub scope: Scope,
    pub key: &'static str,
    pub name: RecordName,
    pub text: String,
}

#[derive(Clone, Debug)]
enum Fault {
    None,
    CutOff(Index),
    /// A control character, which JSON allows nowhere.
    Junk(Index),
    Newer,
    /// The first save inside it.
    NewerInside,
}

#[derive(Clone, Debug)]
enum Step {
    Round,
    Event(Event),
    Visit(&'static str),
    Reload,
    /// A round is played in another tab.
    OtherTab,
    /// It has only so many bytes to spare.
    Fill(usize),
    Fail(Vec<bool>),
}

pub fn records() -> Vec<Record> {
    let site = |key, name, text: &str| Record { scope: Scope::Site, key, name, text: text.trim_end().into() };
    let tab = |key, name, text: &str| Record { scope: Scope::Tab, ..site(key, name, text) };
    vec![
        site("tictactoe", RecordName::Save, &save("3x3k3:", json!({}))),
        site("tictactoe.undo", RecordName::UndoChain, include_str!("../fixtures/cleared-v2.json")),
        site("tictactoe.cleared", RecordName::UndoChain, include_str!("../fixtures/cleared-v1.json")),
        site(HISTORY, RecordName::History, include_str!("../fixtures/history-v2.json")),
        site("tictactoe.live", RecordName::LiveGames, include_str!("../fixtures/live-v2.json")),
        site("tictactoe.player", RecordName::Profile, include_str!("../fixtures/player-v1.json")),
        site("tictactoe.daily", RecordName::Daily, include_str!("../fixtures/daily-v2.json")),
        site("tictactoe.lessons", RecordName::Lessons, include_str!("../fixtures/lessons-v1.json")),
        site("tictactoe.puzzles", RecordName::Practice, include_str!("../fixtures/puzzles-v1.json")),
        site("tictactoe.levels", RecordName::Levels, include_str!("../fixtures/levels-v1.json")),
        site(
            "tictactoe.preferences",
            RecordName::Preferences,
            include_str!("../fixtures/preferences-v2.json"),
        ),
        site("tictactoe.analyses", RecordName::Analyses, include_str!("../fixtures/analyses-v1.json")),
        tab("tictactoe.removed", RecordName::Tab, include_str!("../fixtures/analyses-v1.json")),
        tab("tictactoe.analysis", RecordName::Tab, include_str!("../fixtures/analysis-v1.json")),
        tab("tictactoe.cursor", RecordName::Tab, include_str!("../fixtures/cursor-v1.json")),
        tab("tictactoe.attempt", RecordName::Tab, include_str!("../fixtures/attempt-v1.json")),
        tab("tictactoe.cleared", RecordName::UndoChain, include_str!("../fixtures/cleared-v1.json")),
        tab("tictactoe.moved", RecordName::Tab, include_str!("../fixtures/moved-v1.json")),
        tab("tictactoe.imported", RecordName::Tab, include_str!("../fixtures/imported-v1.json")),
        tab("tictactoe.practice", RecordName::Tab, include_str!("../fixtures/practice-v1.json")),
    ]
}

impl Fault {
    fn apply(&self, text: &str) -> String {
        let at = |index: &Index| text.floor_char_boundary(index.index(text.len()));
        match self {
            Self::None => text.into(),
            Self::CutOff(index) => text[..at(index)].into(),
            Self::Junk(index) => format!("{}\u{1}{}", &text[..at(index)], &text[at(index)..]),
            Self::Newer => text.replacen(r#""version":"#, r#""version":9"#, 1),
            Self::NewerInside => {
                let start = text.find(r#"\"version\"#).unwrap_or(text.len());
                format!("{}{}", &text[..start], text[start..].replacen(':', ":9", 1))
            }
        }
    }
}

/// The entries of a list, as they are written.
fn entries(text: &str) -> Vec<String> {
    #[derive(serde::Deserialize)]
    struct List {
        #[serde(alias = "days", alias = "entries")]
        games: Vec<Box<serde_json::value::RawValue>>,
    }
    serde_json::from_str::<List>(text)
        .map_or(Vec::new(), |list| list.games.iter().map(|entry| entry.get().into()).collect())
}

/// Dismisses every notice.
fn hear(tab: &mut Tab, told: &mut Vec<StorageTrouble>) {
    while let Some(problem) = tab.problem() {
        if let Problem::Notice(Notice::Storage(trouble)) = problem {
            told.push(trouble);
        }
        tab.send(Event::Dismiss);
    }
}

fn take(step: &Step, tab: &mut Tab, told: &mut Vec<StorageTrouble>) {
    match step {
        Step::Round => {
            tab.visit("");
            tab.send(Event::Action(Action::Restart));
            tab.play(TIE);
        }
        Step::Event(event) => {
            tab.send(event.clone());
            tab.send(Event::Dialog(DialogEvent::Cancel));
            tab.run_until(|job| matches!(job, Job::Connect(_)));
        }
        Step::Visit(fragment) => tab.visit(fragment),
        Step::Reload => tab.reload(),
        Step::OtherTab => {
            let mut other = Tab::open(TabStorage { tab: Default::default(), ..tab.storage.clone() }, HOME);
            take(&Step::Round, &mut other, told);
        }
        Step::Fill(spare) => tab.storage.room = Some(tab.storage.used() + spare),
        Step::Fail(failures) => tab.storage.failures.clone_from(failures),
    }
    hear(tab, told);
}

/// Once storage works again.
fn check(record: &Record, fault: &Fault, tab: &Tab, told: &[StorageTrouble]) {
    let (found, read) = (fault.apply(&record.text), |key: &str| tab.storage.read(record.scope, key));
    let now = read(record.key).unwrap_or_default();
    let is_list = !entries(&record.text).is_empty();
    match fault {
        Fault::CutOff(_) | Fault::Junk(_) => {
            assert_eq!(
                read(&format!("{}.damaged", record.key)),
                Some(found.clone()),
                "it is put aside as found"
            );
            assert!(told.contains(&StorageTrouble::SetAside(record.name)), "the player is told");
            assert!(now.is_empty() || serde_json::from_str::<Value>(&now).is_ok(), "saving goes on");
        }
        Fault::NewerInside if is_list => {
            let newer = entries(&found).into_iter().filter(|entry| !record.text.contains(entry));
            assert!(newer.into_iter().all(|entry| now.contains(&entry)), "a newer entry stays");
        }
        _ if found != record.text => {
            assert_eq!(now, found, "a newer record stays");
            assert!(told.contains(&StorageTrouble::Newer(record.name)), "the player is told");
        }
        _ => assert_eq!(read(&format!("{}.damaged", record.key)), None),
    }

    // Undo chains change with play, and a live game's entry when it is opened.
    let readable = entries(&record.text).into_iter().filter(|entry| found.contains(entry));
    let head = |entry: &str| entry.split(",\"table\"").next().unwrap().to_owned();
    let lost =
        readable.filter(|entry| record.name != RecordName::UndoChain && !now.contains(&head(entry))).count();
    let given_up =
        told.iter().map(|trouble| if let StorageTrouble::MadeRoom(count) = trouble { *count } else { 0 });
    assert!(lost <= if record.key == HISTORY { given_up.sum() } else { 0 }, "what can be read is kept");
}

fn step() -> impl Strategy<Value = Step> {
    let events = vec![
        Event::Play(PlayEvent::ResetScore),
        Event::Action(Action::Undo),
        Event::Action(Action::Redo),
        Event::Settings(SettingsEvent::SetSound(false)),
        Event::Puzzle(PuzzleEvent::Today),
        Event::Live(LiveEvent::Invite),
        Event::Browser(BrowserEvent::StorageChanged),
    ];
    let fragments = ["#live=000102030405060708090a0b0c0d0e0f", "#3x3k3:b2"];
    prop_oneof![
        3 => Just(Step::Round),
        4 => select(events).prop_map(Step::Event),
        2 => select(fragments.to_vec()).prop_map(Step::Visit),
        2 => Just(Step::Reload),
        1 => Just(Step::OtherTab),
        2 => (0..600_usize).prop_map(Step::Fill),
        2 => prop::collection::vec(any::<bool>(), 1..40).prop_map(Step::Fail),
    ]
}

fn fault() -> impl Strategy<Value = Fault> {
    prop_oneof![
        4 => Just(Fault::None),
        1 => any::<Index>().prop_map(Fault::CutOff),
        1 => any::<Index>().prop_map(Fault::Junk),
        1 => Just(Fault::Newer),
        1 => Just(Fault::NewerInside),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn nothing_is_lost_in_silence(
        faults in prop::collection::vec(fault(), records().len()),
        spare in prop::option::of(0..2000_usize),
        steps in prop::collection::vec(step(), 0..10),
    ) {
        let (mut storage, mut told) = (TabStorage::default(), Vec::new());
        for (record, fault) in records().iter().zip(&faults) {
            storage.write(record.scope, record.key, Some(&fault.apply(&record.text)));
        }
        storage.room = spare.map(|spare| storage.used() + spare);
        let mut tab = Tab::open(storage, HOME);
        hear(&mut tab, &mut told);
        for step in &steps {
            take(step, &mut tab, &mut told);
        }
        (tab.storage.room, tab.storage.failures) = (None, Vec::new());
        tab.send(Event::Browser(BrowserEvent::StorageChanged));
        hear(&mut tab, &mut told);

        for (record, fault) in records().iter().zip(&faults) {
            check(record, fault, &tab, &told);
        }
    }
}
