//! The move list, and "How to play".

use tictactoe_controller::{BoardChoice, Event, Step, StudyEvent};

use crate::support::Tab;

#[test]
fn keys_step_through_the_moves_and_stop_at_either_end() {
    let mut tab = Tab::playing("3x3k3:a1,b2,c3");
    tab.send(Event::Study(StudyEvent::ToggleMoves));
    for (key, shown) in [
        ("ArrowRight", 3),
        ("ArrowLeft", 2),
        ("ArrowUp", 1),
        ("Home", 0),
        ("ArrowLeft", 0),
        ("ArrowDown", 1),
        ("End", 3),
    ] {
        tab.send(Event::Study(StudyEvent::Step(Step::of_key(key).unwrap())));
        let controls = tab.view().controls;
        assert_eq!(
            (tab.plies(), controls.can_step_back, controls.can_step_on),
            (shown, shown > 0, shown < 3),
            "{key}"
        );
    }
    assert_eq!(tab.saved().game().moves().len(), 3);
}

#[test]
fn the_help_stays_open_through_a_game_and_goes_with_its_rules() {
    let mut tab = Tab::playing("ultimate:");
    tab.send(Event::Study(StudyEvent::ToggleHelp));
    tab.play("e5");
    assert!(tab.view().has_help);
    tab.send(Event::SetBoard(BoardChoice::Classic));
    assert!(!tab.view().has_panel());
}
