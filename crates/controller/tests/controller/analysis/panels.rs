//! The move list, and "How to play".

use tictactoe_controller::analysis::{AnalysisEvent, Step};
use tictactoe_controller::play::PlayEvent;
use tictactoe_controller::{BoardChoice, Event};

use crate::support::Tab;

#[test]
fn keys_step_through_the_moves_and_stop_at_either_end() {
    let mut tab = Tab::playing("3x3k3:a1,b2,c3");
    tab.send(Event::Analysis(AnalysisEvent::ToggleMoves));
    for (key, shown) in [
        ("ArrowRight", 3),
        ("ArrowLeft", 2),
        ("ArrowUp", 1),
        ("Home", 0),
        ("ArrowLeft", 0),
        ("ArrowDown", 1),
        ("End", 3),
    ] {
        tab.send(Event::Analysis(AnalysisEvent::Step(Step::of_key(key).unwrap())));
        let controls = tab.view().analysis.controls;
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
    tab.send(Event::Analysis(AnalysisEvent::ToggleHelp));
    tab.play("e5");
    assert!(tab.view().analysis.has_help);
    tab.send(Event::Play(PlayEvent::SetBoard(BoardChoice::Classic)));
    assert!(!tab.view().analysis.has_panel());
}
