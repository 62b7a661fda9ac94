//! No single tap loses anything.

use serde_json::json;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::play::{Dimension, PlayEvent, SetupEvent};
use tictactoe_controller::{
    Action, BoardChoice, DialogEvent, DialogKind, Discarded, Event, NameEvent, PageEffect,
};
use tictactoe_game::{Level, Mark, Rules, Seat};

use crate::support::{STARTER_WINS, Tab, given};

pub(super) fn family() -> Tab {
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
