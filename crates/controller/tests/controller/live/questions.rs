//! Nothing hides a question of the friend's.

use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::live::LiveNews;
use tictactoe_controller::{Action, AlertPlace, Event, Job};

use super::network::{GUEST, HOST, Network};
use crate::support::{REVIEW, STARTER_WINS, Tab};

fn share(tab: &mut Tab) {
    tab.send(Event::Action(Action::Share));
    let (&copy, _) = tab.waiting.iter().find(|(_, job)| matches!(job, Job::Copy(_))).unwrap();
    tab.finish(copy);
}

#[test]
fn a_request_for_undo_takes_away_what_was_said_before_it() {
    let mut network = Network::playing("b2");
    share(&mut network[GUEST]);
    network[GUEST].play("b2");
    network.send(HOST, Event::Action(Action::Undo));
    let guest = &network[GUEST];
    assert!(matches!(guest.live_news(), Some(LiveNews::AsksToUndo(_))));
    assert_eq!(
        (guest.problem(), guest.view().layout().is_asking, guest.view().displaced_question()),
        (None, true, None)
    );
}

#[test]
fn what_is_said_after_it_leaves_it_in_sight() {
    let mut network = Network::playing("b2");
    network.send(HOST, Event::Action(Action::Undo));
    network[GUEST].play("b2");
    assert_eq!(network[GUEST].view().alert.unwrap().place, AlertPlace::AboveBoard);
    share(&mut network[GUEST]);
    assert!(matches!(network[GUEST].view().displaced_question(), Some(LiveNews::AsksToUndo(_))));
}

#[test]
fn a_wish_to_play_again_is_seen_from_a_review() {
    let mut network = Network::playing(STARTER_WINS);
    network.send(GUEST, Event::Analysis(REVIEW));
    network.send(HOST, Event::Action(Action::PlayAgain));
    network.send(GUEST, Event::Analysis(AnalysisEvent::WhyNot(1)));
    let view = network[GUEST].view();
    assert!(matches!(view.displaced_question(), Some(LiveNews::WantsNextRound(_))));
    assert!(view.layout().is_asking && view.analysis.board.unwrap().has_game_beneath);
}
