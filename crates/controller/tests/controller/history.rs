//! "Recent games".

use serde_json::json;
use tictactoe_controller::{
    DialogKind, Event, FormEvent, LevelRecord, Scope, Storage, StudyEvent, Timestamp, VisitView,
};
use tictactoe_game::{Level, Mark, Rules, Seat};

use crate::support::{LOST_AT_MOVE_2, NOW, STARTER_WINS, TIE, Tab, given};

const KEY: &str = "tictactoe.history";

fn after_rounds(rounds: &[&str]) -> Tab {
    let mut tab = Tab::playing("3x3k3:");
    for round in rounds {
        tab.send(Event::PlayAgain);
        tab.play(round);
    }
    tab
}

fn count(tab: &Tab) -> usize {
    tab.twin().second_tab().recent().games.len()
}

#[test]
fn finished_rounds_are_kept_newest_first_up_to_a_hundred() {
    let mut tab = after_rounds(&[STARTER_WINS, TIE, STARTER_WINS, STARTER_WINS]);
    tab.reload();
    let games = tab.recent().games;
    let (left, right) = (Some((Seat::Left, Mark::X)), Some((Seat::Right, Mark::O)));
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.winner)), [right, left, None, left]);
    assert_eq!((games[0].ended, &games[0].names[Seat::Right]), (NOW, &given("John")));

    let games = after_rounds(&[STARTER_WINS; 102]).recent().games;
    assert_eq!((games.len(), games[0].series.round(), games[99].series.round()), (100, 102, 3));
}

#[test]
fn undo_redo_and_other_tabs_never_make_a_duplicate() {
    let mut tab = Tab::playing("3x3k3:");
    let mut other = tab.second_tab();
    tab.play(STARTER_WINS);
    other.send(Event::StorageChanged);
    assert_eq!(count(&tab), 1);
    for (event, kept) in [(Event::Undo, 0), (Event::Redo, 1), (Event::PlayAgain, 1), (Event::ResetScore, 1)] {
        other.send(event.clone());
        tab.send(Event::StorageChanged);
        assert_eq!(count(&tab), kept, "{event:?}");
    }
    tab.send(Event::Undo);
    assert_eq!((tab.plies(), count(&tab)), (5, 1));
    tab.name(DialogKind::Rename(Seat::Left), "Ada");
    tab.send(Event::Undo);
    tab.play("c1");
    assert_eq!(count(&tab), 1);
}

#[test]
fn practice_and_shared_games_are_not_kept() {
    let mut tab = Tab::playing(LOST_AT_MOVE_2).reviewed();
    tab.send(Event::TryAgain(1));
    tab.play("b2 c3 b1 a3 b3");
    tab.visit("#3x3k3:");
    tab.play(STARTER_WINS);
    assert_eq!(tab.stored(KEY), None);
}

#[test]
fn a_recent_game_opens_in_review_and_cannot_be_changed() {
    let mut tab = after_rounds(&[STARTER_WINS, "b2"]);
    let (game, saved) = (tab.recent().games.remove(0), tab.stored("tictactoe"));
    tab.send(Event::Recall(Box::new(game.series)));
    [Event::Undo, Event::Restart, Event::PlayAgain].into_iter().for_each(|event| tab.send(event));
    tab.run();
    assert_eq!((tab.view().visit, tab.plies(), tab.view().recent), (Some(VisitView::Recent), 5, None));

    tab.send(Event::TryAgain(tab.view().review.unwrap().findings[0].swing.plies));
    tab.reload();
    assert_eq!(tab.view().visit, Some(VisitView::PracticeOnRecent));
    tab.send(Event::EndPractice);
    assert!(tab.view().review.is_some());
    tab.send(Event::BackToOwnGame);
    assert_eq!((tab.plies(), tab.stored("tictactoe")), (1, saved));
}

#[test]
fn clearing_can_be_taken_back_until_the_dialog_closes() {
    let mut tab = after_rounds(&[STARTER_WINS, TIE]);
    let before = tab.recent();
    tab.send(Event::ClearHistory);
    assert_eq!((tab.stored(KEY), tab.view().recent.unwrap().can_restore), (None, true));
    tab.send(Event::RestoreHistory);
    assert_eq!((tab.view().recent.unwrap(), count(&tab)), (before, 2));

    [Event::ClearHistory, Event::Form(FormEvent::Cancel), Event::RestoreHistory]
        .into_iter()
        .for_each(|event| tab.send(event));
    assert_eq!((count(&tab), tab.score()), (0, [1, 1, 0]));
}

#[test]
fn version_1_opens_whole_and_gives_the_record_against_each_level() {
    let mut tab = Tab::playing("3x3k3:");
    tab.storage.write(Scope::Site, KEY, Some(include_str!("fixtures/history-v1.json")));
    tab.reload();
    assert!(tab.view().controls.can_list_moves, "the way to them is on show");
    let recent = tab.recent();
    assert_eq!((recent.games.len(), recent.games[4].ended), (5, Timestamp(1_798_000_000)));
    let record = |rules: Rules, level: Level, results: [u32; 3]| LevelRecord { rules, level, results };
    assert_eq!(
        recent.records,
        [
            record(Rules::GOMOKU, Level::Seven, [0, 0, 1]),
            record(Rules::CLASSIC, Level::Easy, [1, 1, 0]),
            record(Rules::CLASSIC, Level::Hard, [0, 1, 0]),
        ]
    );
}

#[test]
fn a_damaged_history_costs_only_itself_and_a_newer_one_is_left_alone() {
    let newer = json!({ "version": 2, "rounds": [] }).to_string();
    let odd_entry = json!({ "version": 1, "games": [{ "save": "?", "ended": 5 }] }).to_string();
    for (text, kept) in [("{\"version\":1,\"ga", 1), ("[]", 1), (&odd_entry, 1), (&newer, 0)] {
        let mut tab = Tab::playing("3x3k3:");
        tab.storage.write(Scope::Site, KEY, Some(text));
        tab.play(STARTER_WINS);
        tab.send(Event::Study(StudyEvent::ToggleMoves));
        assert_eq!((tab.problem(), tab.saved().game().moves().len(), count(&tab)), (None, 5, kept), "{text}");
        assert_eq!(tab.stored(KEY).as_deref() == Some(text), text == newer);
    }
}

#[test]
fn full_storage_costs_the_oldest_games_and_never_the_one_in_play() {
    let mut tab = after_rounds(&[STARTER_WINS; 12]);
    tab.send(Event::PlayAgain);
    let used = ["tictactoe", KEY].map(|key| tab.stored(key).unwrap().len());
    tab.storage.room = Some(used.iter().sum());
    tab.play(TIE);
    let games = tab.twin().second_tab().recent().games;
    assert_eq!((tab.problem(), tab.saved().game().moves().len()), (None, 9));
    assert!((5..12).contains(&games.len()) && games[0].winner.is_none(), "{}", games.len());
}
