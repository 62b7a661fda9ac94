//! Live games under the rules of Gomoku, from even openings, and on the biggest board.

use serde_json::json;
use tictactoe_controller::live::{LiveEvent, ProposalEvent};
use tictactoe_controller::{Action, DialogEvent, DialogKind, DialogView, Event, StatusMessage};
use tictactoe_game::{GomokuRule, Rules};

use super::network::{GUEST, HOST, Network};
use crate::play::gomoku_rules::with_even_opening;
use crate::support::{STARTER_WINS, Tab};

fn joined(host: Tab) -> Network {
    let mut network = Network::invited_by(host);
    network.open_link();
    network.flow();
    network
}

#[test]
fn each_round_starts_from_the_same_even_opening_on_both_devices_and_undo_stops_there() {
    let host = with_even_opening(Tab::playing("3x3k3:"));
    let studied = host.view().board.position;
    assert!(matches!(host.view().status, StatusMessage::Game(status) if status.last_move.is_none()));
    let mut network = joined(host);
    let boards = |network: &Network| [HOST, GUEST].map(|tab| network[tab].view().board.position);
    let [first, _] = boards(&network);
    assert_eq!((network.plies(), first.rules()), ([4, 4], Rules::RENJU));
    assert!(first != studied);
    assert!(!network[HOST].view().controls.can_undo && !network[GUEST].view().controls.can_undo);

    network.play("a1 o1 a2 o3 a3 o5 a4 o7 a5");
    [HOST, GUEST].into_iter().for_each(|tab| network.send(tab, Event::Action(Action::PlayAgain)));
    let [host, guest] = boards(&network);
    assert!(host == guest && host.plies() == 4 && host != first);

    // Gomoku is proposed under the last round's rule, unless another is picked.
    network.play("a1 o1 a2 o3 a3 o5 a4 o7 a5");
    network[HOST]
        .fill_in(DialogKind::Proposal, [DialogEvent::Proposal(ProposalEvent::Choose(Rules::GOMOKU))]);
    let dialog = network[HOST].view().dialog;
    assert!(matches!(dialog, Some(DialogView::Proposal(dialog)) if dialog.chosen == Rules::RENJU));
}

#[test]
fn renju_can_be_proposed_and_its_fouls_hold_for_the_friend() {
    // The host once had even openings, but this invitation is for a board that has none.
    let mut network = joined(Tab::with("3x3k3:", json!({ "version": 6, "even_opening": 1 })));
    network.play(STARTER_WINS);
    let events =
        [ProposalEvent::Choose(Rules::GOMOKU), ProposalEvent::Rule(GomokuRule::Renju), ProposalEvent::Submit];
    network[HOST].fill_in(DialogKind::Proposal, events.map(DialogEvent::Proposal));
    network.flow();
    network.send(GUEST, Event::Live(LiveEvent::Accept));
    network.play("f8 a1 g8 c1 h6 e1 h7 g1 h8");
    assert_eq!((network[HOST].view().board.rules(), network.plies()), (Rules::RENJU, [8, 8]));
}

#[test]
fn slow_the_biggest_board_can_be_filled() {
    let mut network = joined(Tab::with("20x20k20:", json!({ "version": 6 })));
    let rules = network[HOST].view().board.rules();
    // Each pair of rows is played in the other order, so that no column or diagonal belongs to one side.
    for index in 0..400 {
        let (row, column) = (index / 20, (index + index / 40) % 20);
        network.play(&rules.cell(column, row).unwrap().to_string());
    }
    assert_eq!((network.plies(), network[GUEST].score()), ([400, 400], [0, 1, 0]));
}
