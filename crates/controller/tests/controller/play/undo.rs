//! No single tap loses anything.

use serde_json::json;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::play::{Dimension, PlayEvent, SetupEvent};
use tictactoe_controller::{
    Action, BoardChoice, BrowserEvent, DialogEvent, DialogKind, Discarded, Event, NameEvent, PageEffect,
    Scope, Storage,
};
use tictactoe_game::{Level, Mark, Rules, Seat};

use crate::support::{HOME, STARTER_WINS, Tab, TabStorage, given, with_newest_saves};

fn family() -> Tab {
    Tab::with("3x3k3:b2,a1,c3", json!({ "left_wins": 3, "ties": 1, "right_wins": 2, "cursor": 2 }))
}

#[test]
fn undo_brings_back_all_that_a_change_cleared() {
    type Change = fn(&mut Tab);
    let changes: [(Change, Discarded); 7] = [
        (|tab| tab.send(Event::Action(Action::Restart)), Discarded::Board),
        (|tab| tab.send(Event::Play(PlayEvent::SetBoard(BoardChoice::Ultimate))), Discarded::Board),
        (
            |tab| tab.fill_in(DialogKind::Setup, [DialogEvent::Setup(SetupEvent::PlayAs(Mark::O))]),
            Discarded::Board,
        ),
        (
            |tab| {
                tab.fill_in(
                    DialogKind::Setup,
                    [DialogEvent::Setup(SetupEvent::Misere(true)), DialogEvent::Setup(SetupEvent::Submit)],
                )
            },
            Discarded::Board,
        ),
        (|tab| tab.send(Event::Play(PlayEvent::ResetScore)), Discarded::Score),
        (|tab| tab.send(Event::Action(Action::SetOpponent(Some(Level::Easy)))), Discarded::Score),
        (|tab| tab.name(DialogKind::AddPlayer, "Ada"), Discarded::Players),
    ];
    for (change, loss) in changes {
        let mut tab = family();
        let before = tab.saved();
        change(&mut tab);
        assert_eq!((tab.plies(), tab.offer(), tab.view().controls.can_undo), (0, Some(loss), true));
        tab.send(Event::Action(Action::Undo));
        assert_eq!((tab.saved(), tab.offer()), (before, None));
    }
}

#[test]
fn undo_goes_back_through_new_moves_and_wipes_step_by_step_and_redo_comes_forward() {
    type Step = fn(&mut Tab);
    let steps: [Step; 11] = [
        |tab| tab.send(Event::Play(PlayEvent::ResetScore)),
        |tab| tab.play("a1"),
        |tab| tab.play("b1"),
        |tab| tab.send(Event::Action(Action::Restart)),
        |tab| tab.play("c3"),
        |tab| {
            tab.fill_in(
                DialogKind::CustomBoard,
                [
                    DialogEvent::Setup(SetupEvent::Size(Dimension::Width, "7".into())),
                    DialogEvent::Setup(SetupEvent::Submit),
                ],
            )
        },
        |tab| tab.send(Event::Play(PlayEvent::SetBoard(BoardChoice::Gomoku))),
        |tab| tab.name(DialogKind::AddPlayer, "Ada"),
        |tab| tab.play("h8"),
        |tab| tab.send(Event::Action(Action::SetOpponent(Some(Level::Easy)))),
        |tab| tab.play("g7"),
    ];
    let state = |tab: &Tab| (tab.view().board.position, tab.score(), tab.names(), tab.saved().settings());
    let mut tab = family();
    let mut states = vec![state(&tab)];
    for step in steps {
        step(&mut tab);
        states.push(state(&tab));
    }
    for (event, order) in [
        (Event::Action(Action::Undo), Vec::from_iter((0..11).rev())),
        (Event::Action(Action::Redo), Vec::from_iter(1..12)),
    ] {
        for index in order {
            tab.reload();
            tab.send(event.clone());
            assert_eq!(state(&tab), states[index], "{event:?} to {index}");
        }
    }
    assert!(!tab.view().controls.can_redo);
}

#[test]
fn changes_that_wipe_nothing_more_add_no_step() {
    let mut tab = family();
    let before = tab.saved();
    for level in [Some(Level::Easy), Some(Level::Normal), Some(Level::Easy), None] {
        tab.send(Event::Action(Action::SetOpponent(level)));
    }
    tab.send(Event::Action(Action::Restart));
    tab.send(Event::Action(Action::Restart));
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.saved(), before);
}

#[test]
fn moves_that_were_undone_before_a_mistaken_restart_can_still_be_redone() {
    let mut tab = family();
    let plies = [
        Event::Action(Action::Restart),
        Event::Action(Action::Undo),
        Event::Action(Action::Redo),
        Event::Action(Action::Redo),
    ]
    .map(|event| {
        tab.send(event);
        tab.plies()
    });
    assert_eq!(plies, [0, 2, 3, 0]);
}

#[test]
fn a_move_after_undo_leaves_nothing_to_redo_and_the_chain_holds_a_hundred_wipes() {
    let mut tab = Tab::playing("3x3k3:");
    for _ in 0..105 {
        tab.play("a1");
        tab.send(Event::Action(Action::Restart));
    }
    let steps =
        std::iter::from_fn(|| tab.view().controls.can_undo.then(|| tab.send(Event::Action(Action::Undo))))
            .count();
    tab.play("b2");
    assert_eq!((steps, tab.view().controls.can_redo), (200, false));
}

#[test]
fn the_offer_outlasts_the_computers_opening_move_and_waits_behind_a_persons() {
    let mut tab = Tab::with("3x3k3:b2,a1,c3", json!({ "opponent": "hard", "starter": "right" }));
    let before = tab.saved();
    tab.send(Event::Action(Action::Restart));
    assert!(tab.effects.contains(&PageEffect::RevealStatus));
    tab.run();
    assert_eq!((tab.plies(), tab.offer()), (1, Some(Discarded::Board)));

    let free = tab.view().board.position.legal_moves().next().unwrap();
    tab.play(&free.to_string());
    tab.run();
    assert_eq!((tab.plies(), tab.offer()), (3, None));
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.plies(), tab.offer()), (1, Some(Discarded::Board)));
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.saved(), before);
}

#[test]
fn a_refused_move_does_not_end_the_offer() {
    let mut tab = Tab::with("3x3k3:b2,a1,c3", json!({ "opponent": "easy", "starter": "right" }));
    tab.send(Event::Action(Action::Restart));
    tab.play("a1");
    assert_eq!((tab.plies(), tab.offer()), (0, Some(Discarded::Board)));
}

#[test]
fn undoing_a_restart_after_a_win_counts_that_round_once() {
    let mut tab = Tab::playing("3x3k3:");
    tab.play(STARTER_WINS);
    tab.send(Event::Action(Action::Restart));
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.plies(), tab.score(), tab.view().score.unwrap().round), (5, [1, 0, 0], 1));
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.plies(), tab.score()), (4, [0, 0, 0]));
}

#[test]
fn a_name_typed_since_and_the_coach_are_not_undone() {
    let mut tab = Tab::with("3x3k3:b2", json!({ "right_name": null }));
    tab.send(Event::Action(Action::Restart));
    tab.name(DialogKind::Rename(Seat::Left), "Marc");
    tab.name(DialogKind::AddPlayer, "Bo");
    tab.send(Event::Analysis(AnalysisEvent::SetCoach(true)));
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.plies(), tab.names()), (1, [given("Marc"), given("Bo")]));
    assert!(tab.view().analysis.controls.has_coach);
}

#[test]
fn taking_the_computers_seat_can_be_undone_with_the_name_that_waited_behind_it() {
    let mut tab = Tab::with("3x3k3:", json!({ "opponent": "easy" }));
    let before = tab.saved();
    tab.name(DialogKind::AddPlayer, "Bo");
    assert_eq!(tab.offer(), Some(Discarded::Players));
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.saved(), before);
}

#[test]
fn a_custom_board_is_worth_bringing_back_even_when_empty() {
    let mut tab = Tab::playing("7x6k4:");
    tab.send(Event::Play(PlayEvent::SetBoard(BoardChoice::Gomoku)));
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.view().board.rules(), Rules::new(7, 6, 4).unwrap());
}

#[test]
fn a_change_that_wipes_nothing_offers_nothing() {
    let mut tab = Tab::first_visit("");
    tab.send(Event::Dialog(DialogEvent::Setup(SetupEvent::Opponent(Some(Level::Hard)))));
    tab.send(Event::Dialog(DialogEvent::Setup(SetupEvent::PlayAs(Mark::O))));
    tab.send(Event::Action(Action::Restart));
    assert_eq!((tab.offer(), tab.view().controls.can_undo), (None, false));

    tab.play("b2");
    tab.send(Event::Action(Action::SetOpponent(Some(Level::Easy))));
    assert_eq!((tab.plies(), tab.offer()), (1, None));
}

#[test]
fn the_offer_holds_after_a_reload_and_in_another_tab() {
    let mut tab = family();
    let (before, mut other) = (tab.saved(), tab.second_tab());
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.reload();
    other.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!((tab.offer(), other.offer()), (Some(Discarded::Score), Some(Discarded::Score)));
    other.send(Event::Action(Action::Undo));
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!((tab.saved(), tab.offer(), tab.score()), (before, None, [3, 1, 2]));
}

#[test]
fn the_offer_holds_when_nothing_can_be_saved() {
    let mut tab = family();
    tab.storage.site.borrow_mut().is_full = true;
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.plies(), tab.score()), (2, [3, 1, 2]));
}

#[test]
fn an_undo_whose_save_finds_no_room_leaves_the_stored_chain_whole() {
    let mut tab = family();
    let before = tab.saved();
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.storage.failures = vec![true];
    tab.send(Event::Action(Action::Undo));
    tab.reload();
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.saved(), before);
}

#[test]
fn the_offer_holds_while_a_newer_release_plays_in_another_tab() {
    let mut tab = family();
    tab.storage.write(Scope::Site, "tictactoe", Some(r#"{"version":99,"move":1}"#));
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.storage.write(Scope::Site, "tictactoe", Some(r#"{"version":99,"move":2}"#));
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.score(), [3, 1, 2]);
}

#[test]
fn a_wipe_is_not_saved_unless_what_it_wiped_is() {
    let mut tab = family();
    let before = tab.saved();
    tab.storage.room = Some(tab.storage.used());
    tab.send(Event::Play(PlayEvent::ResetScore));
    assert!(tab.problem().is_some());
    tab.reload();
    assert_eq!(tab.saved(), before);
}

#[test]
fn restarting_a_shared_game_can_be_undone_even_after_a_reload() {
    for link in ["#4x4k4:b2,a1&first=o", "#3x3k3:a1,a2,b1,b2,c1"] {
        let mut tab = Tab::first_visit(link);
        tab.send(Event::Action(Action::Restart));
        assert_eq!((tab.plies(), tab.offer()), (0, Some(Discarded::Board)));
        tab.play("c3");
        for _ in 0..2 {
            tab.reload();
            tab.send(Event::Action(Action::Undo));
        }
        assert_eq!(tab.address, format!("{HOME}{link}"));
    }
}

#[test]
fn a_version_1_record_of_what_was_cleared_opens_whole() {
    let record = include_str!("../fixtures/cleared-v1.json");
    let after: serde_json::Value = serde_json::from_str(record).unwrap();
    let mut storage = TabStorage::default();
    storage.write(Scope::Site, "tictactoe", after["after"].as_str());
    storage.write(Scope::Site, "tictactoe.cleared", Some(record));
    let mut tab = Tab::open(storage, HOME);
    // A tab on the release that wrote it deletes the record with its next move.
    tab.storage.write(Scope::Site, "tictactoe.cleared", None);
    tab.reload();
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.plies(), tab.score(), tab.names()), (2, [3, 1, 2], [given("Mark"), given("John")]));
}

#[test]
fn a_version_2_chain_is_what_is_written_and_opens_whole() {
    let record = include_str!("../fixtures/cleared-v2.json").trim_end();
    let mut tab = family();
    tab.send(Event::Play(PlayEvent::ResetScore));
    tab.play("a1");
    tab.send(Event::Play(PlayEvent::SetBoard(BoardChoice::Gomoku)));
    tab.play("h8");
    (0..2).for_each(|_| tab.send(Event::Action(Action::Undo)));
    assert_eq!(tab.stored("tictactoe.undo").unwrap(), with_newest_saves(record));

    let mut tab = Tab::playing("3x3k3:a1");
    tab.storage.write(Scope::Site, "tictactoe.undo", Some(record));
    (0..2).for_each(|_| tab.send(Event::Action(Action::Redo)));
    assert_eq!(tab.saved().game().to_string(), "15x15k5:h8");
    (0..4).for_each(|_| tab.send(Event::Action(Action::Undo)));
    assert_eq!(tab.saved(), family().saved());
}

#[test]
fn arrow_keys_past_the_weaker_levels_do_not_cost_the_level() {
    let mut tab = Tab::with("3x3k3:", json!({ "opponent": "hard", "left_wins": 3 }));
    let before = tab.saved();
    for level in [Some(Level::Normal), Some(Level::Easy), None] {
        tab.send(Event::Action(Action::SetOpponent(level)));
    }
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.saved(), before);
}

#[test]
fn a_level_chosen_on_purpose_stays_when_a_restart_is_undone() {
    let mut tab = Tab::with("3x3k3:b2,a1", json!({ "opponent": "hard" }));
    for event in [
        Event::Action(Action::SetOpponent(Some(Level::Easy))),
        Event::Action(Action::Restart),
        Event::Action(Action::Undo),
    ] {
        tab.send(event);
    }
    assert_eq!((tab.plies(), tab.saved().settings().computer), (2, Some(Level::Easy)));
}

#[test]
fn players_who_join_keep_their_names_when_the_board_comes_back() {
    let mut tab = Tab::with("3x3k3:b2", json!({ "left_name": null, "right_name": null }));
    tab.fill_in(
        DialogKind::AddPlayer,
        [
            DialogEvent::Name(NameEvent::Typed("Ada".into())),
            DialogEvent::Name(NameEvent::Mark(Mark::O)),
            DialogEvent::Name(NameEvent::Submit),
        ],
    );
    tab.name(DialogKind::AddPlayer, "Bo");
    assert_eq!((tab.plies(), tab.view().board.first), (0, Mark::O));
    tab.send(Event::Action(Action::Undo));
    assert_eq!((tab.plies(), tab.view().board.first, tab.names()), (1, Mark::X, [given("Ada"), given("Bo")]));
}

#[test]
fn the_first_point_undone_moves_and_misere_each_count_as_a_loss() {
    for (mut tab, change, loss) in [
        (Tab::playing("3x3k3:a1,a2,b1,b2,c1"), Event::Play(PlayEvent::ResetScore), Discarded::Score),
        (Tab::with("3x3k3:b2", json!({ "cursor": 0 })), Event::Action(Action::Restart), Discarded::Board),
        (
            Tab::playing("3x3k3-misere:"),
            Event::Play(PlayEvent::SetBoard(BoardChoice::Ultimate)),
            Discarded::Board,
        ),
    ] {
        tab.send(change);
        assert_eq!(tab.offer(), Some(loss));
    }
}

#[test]
fn no_remark_hides_an_offer_that_another_tab_made() {
    let mut tab = Tab::with("3x3k3:", json!({ "left_wins": 2 }));
    tab.send(Event::Action(Action::Share));
    tab.run();
    tab.second_tab().send(Event::Play(PlayEvent::ResetScore));
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!(tab.offer(), Some(Discarded::Score));
}

#[test]
fn a_restarted_shared_game_can_be_brought_back_after_leaving_it() {
    let mut tab = Tab::first_visit("#4x4k4:b2,a1,c3");
    tab.send(Event::Action(Action::Restart));
    tab.send(Event::BackToOwnGame);
    tab.visit("#4x4k4:");
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.plies(), 3);
}

#[test]
fn undo_takes_back_a_winning_point_and_redo_restores_it() {
    let mut tab = Tab::playing("3x3k3:a1,a2,b1,b2,c1");
    assert!(!tab.view().controls.can_redo);
    let scores = [Event::Action(Action::Undo), Event::Action(Action::Redo)].map(|event| {
        tab.send(event);
        tab.score()
    });
    assert_eq!(scores, [[0, 0, 0], [1, 0, 0]]);
}

#[test]
fn against_the_computer_undo_and_redo_step_between_the_persons_turns() {
    let mut tab = Tab::with("3x3k3:a1,b2", json!({ "opponent": "hard" }));
    for (event, plies) in [(Event::Action(Action::Undo), 0), (Event::Action(Action::Redo), 2)] {
        tab.send(event);
        assert_eq!((tab.plies(), tab.view().board.accepts_moves), (plies, true));
    }
}
