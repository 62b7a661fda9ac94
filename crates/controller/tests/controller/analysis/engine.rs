//! The engine's lines, and "Think longer".

use tictactoe_controller::analysis::{AnalysisEvent, EngineProgress, EngineView};
use tictactoe_controller::{BrowserEvent, Event, JobResult};
use tictactoe_engine::Value;

use crate::support::{Tab, cell};

fn searched(game: &str) -> Tab {
    let mut tab = Tab::analysing(game);
    tab.nodes = 5_000;
    tab.run();
    tab
}

fn engine(tab: &Tab) -> EngineView {
    tab.view().analysis.engine.unwrap()
}

#[test]
fn a_solved_board_has_three_proofs_and_nothing_more_to_think_about() {
    let view = engine(&searched("3x3k3:a1,a2,b1,b2"));
    let values = Vec::from_iter(view.lines.iter().map(|line| line.value));
    assert_eq!(values, [Value::Win { plies: 1 }, Value::Draw, Value::Loss { plies: 2 }]);
    assert_eq!(view.progress, EngineProgress::Exhausted);
}

#[test]
fn pointing_draws_a_line_and_choosing_adds_it_though_a_finger_must_tap_twice() {
    let mut tab = searched("3x3k3:a1,a2,b1,b2");
    let (first, plain) = (cell("c2"), tab.view().board);
    tab.study([AnalysisEvent::PointAtLine(Some(first))]);
    assert_ne!(tab.view().board, plain);
    tab.study([AnalysisEvent::PointAtLine(None)]);
    assert_eq!(tab.view().board, plain);

    let moves = engine(&tab).lines[1].moves.len();
    tab.study([AnalysisEvent::ChooseLine { first, is_tap: true }]);
    assert_eq!((engine(&tab).pointed, tab.analyses()), (Some(first), Vec::new()));
    tab.study([AnalysisEvent::ChooseLine { first, is_tap: true }]);
    assert_eq!((tab.view().board.position.last_move(), tab.analyses()[0].moves), (Some(first), 4 + moves));
}

#[test]
fn think_longer_goes_on_until_it_is_stopped_and_waits_while_the_page_is_hidden() {
    let mut tab = searched("ultimate:e5,d4");
    assert_eq!((engine(&tab).progress, engine(&tab).lines.len()), (EngineProgress::Resting, 3));
    tab.study([AnalysisEvent::ThinkLonger(true)]);
    for _ in 0..20 {
        let ticket = tab.run_until_search();
        tab.finish(ticket);
    }
    assert_eq!((engine(&tab).progress, tab.waiting.len()), (EngineProgress::ThinkingLonger, 1));
    for (is_hidden, searches) in [(true, 0), (false, 1)] {
        tab.send(Event::Browser(BrowserEvent::Hidden(is_hidden)));
        assert_eq!(tab.waiting.len(), searches);
    }
    tab.study([AnalysisEvent::ThinkLonger(false)]);
    assert_eq!((engine(&tab).progress, tab.waiting.len()), (EngineProgress::Resting, 0));
}

#[test]
fn a_search_that_fails_is_not_asked_for_again_and_again() {
    let mut tab = searched("ultimate:e5,d4");
    tab.study([AnalysisEvent::ThinkLonger(true)]);
    let ticket = tab.run_until_search();
    tab.end(ticket, JobResult::Failed);
    assert_eq!((engine(&tab).progress, tab.waiting.len()), (EngineProgress::Resting, 0));
}
