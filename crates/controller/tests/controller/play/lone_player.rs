//! "Play the computer", for someone who has tapped straight through to a game for two.

use serde_json::json;
use tictactoe_controller::play::SetupEvent;
use tictactoe_controller::{Action, DialogEvent, DialogKind, Event};
use tictactoe_game::{Level, Mark, Seat};

use crate::support::{Tab, cell};

fn offers(tab: &Tab) -> [bool; 2] {
    [Seat::Left, Seat::Right].map(|seat| tab.view().cards[seat].offers_computer)
}

#[test]
fn it_seats_normal_which_answers_the_move_already_made() {
    for mark in [Mark::X, Mark::O] {
        let mut tab = Tab::first_visit("");
        tab.send(Event::Dialog(DialogEvent::Setup(SetupEvent::PlayAs(mark))));
        tab.play("c3");
        let before = tab.view().board;
        tab.send(Event::Action(Action::PlayTheComputer));
        assert_eq!((tab.view().board.cell(cell("c3")), tab.offer()), (before.cell(cell("c3")), None));
        tab.run();
        assert_eq!((tab.saved().settings().computer, tab.plies()), (Some(Level::Normal), 2));
    }
}

#[test]
fn a_move_that_was_made_for_the_right_seat_is_kept_too() {
    let mut tab = Tab::with("3x3k3:c3", json!({ "right_name": null, "starter": "right" }));
    tab.send(Event::Action(Action::PlayTheComputer));
    tab.run();
    assert_eq!((tab.saved().game().to_string(), tab.view().board.accepts_moves), ("3x3k3:c3".into(), true));
}

#[test]
fn in_a_later_round_it_is_quiet_and_the_move_keeps_its_mark() {
    assert!(Tab::unnamed("3x3k3:b2").view().cards[Seat::Right].highlights_offer);
    let mut tab = Tab::with("3x3k3:", json!({ "right_name": null, "left_wins": 1 }));
    assert_eq!((offers(&tab), tab.view().cards[Seat::Right].highlights_offer), ([false, true], false));
    tab.play("b2");
    tab.send(Event::Action(Action::PlayTheComputer));
    tab.run();
    assert_eq!((tab.view().board.cell(cell("b2")).mark, tab.plies()), (Some(Mark::O), 2));
}

#[test]
fn it_is_offered_until_somebody_is_plainly_there() {
    let mut tab = Tab::unnamed("3x3k3:");
    assert_eq!(offers(&tab), [false, true]);
    tab.play("b2");
    assert_eq!(offers(&tab), [false, true]);

    let (mut answered, mut named, mut seated, mut visiting) =
        (tab.twin(), tab.twin(), tab.twin(), tab.twin());
    answered.play("a1");
    named.name(DialogKind::Rename(Seat::Right), "Ada");
    seated.send(Event::Action(Action::SetOpponent(Some(Level::Easy))));
    visiting.visit("#3x3k3:b2");
    for mut tab in [answered, named, seated, visiting] {
        let before = tab.saved();
        tab.send(Event::Action(Action::PlayTheComputer));
        assert_eq!((offers(&tab), tab.saved()), ([false; 2], before));
    }
}

#[test]
fn a_score_that_it_clears_comes_back_with_undo() {
    let mut tab = Tab::with("3x3k3:b2", json!({ "right_name": null, "left_wins": 2 }));
    let before = tab.saved();
    tab.send(Event::Action(Action::PlayTheComputer));
    tab.run();
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.saved(), before);
}
