//! A seat that is played twice: on two devices, or after storage has lost a move.

use tictactoe_controller::live::{CardTag, Delivery};
use tictactoe_controller::{Action, BrowserEvent, Event, Notice, Problem, Scope, Storage};
use tictactoe_game::Seat;

use super::network::{GUEST, HOST, Network};
use crate::support::{STARTER_WINS, cell};

const SECOND: usize = 2;

fn last_moves(network: &Network) -> Vec<String> {
    network.tabs.iter().map(|tab| tab.view().board.position.last_move().unwrap().to_string()).collect()
}

#[test]
fn after_a_restore_both_devices_play_the_seat_and_stay_in_step() {
    let mut network = Network::playing("a1 a2");
    network.open_second_device(HOST);
    for (tab, cell) in [(SECOND, "b1"), (GUEST, "b2"), (HOST, "c1")] {
        network[tab].play(cell);
        network.flow();
        assert_eq!(last_moves(&network), [cell; 3]);
    }
    network.go_offline(HOST);
    assert_eq!((network.seat(SECOND), network.friend_tag(GUEST)), (Some(Seat::Left), Some(CardTag::Here)));

    let backup = network[HOST].backup();
    network[SECOND].restore(&backup);
    assert_eq!(network[SECOND].recent().total, 1, "each kept the round, and it is one round");
}

#[test]
fn a_move_that_has_gone_beats_one_that_has_not_and_the_player_is_told() {
    for (gone, stale) in [("a1", "c3"), ("c3", "a1")] {
        for is_friend_there in [true, false] {
            let mut network = Network::playing("b2 b1");
            network.open_second_device(HOST);
            network.go_offline(SECOND);
            if !is_friend_there {
                network.go_offline(GUEST);
            }
            network.play(gone);
            network.go_offline(HOST);
            network[SECOND].play(stale);
            network[SECOND].send(Event::Action(Action::Undo));
            [SECOND, GUEST, HOST].into_iter().for_each(|tab| network.come_back(tab));
            assert_eq!(last_moves(&network), [gone; 3]);
            assert_eq!(
                [HOST, SECOND].map(|tab| network[tab].problem()),
                [None, Some(Problem::Notice(Notice::MoveReplaced))]
            );
        }
    }
}

#[test]
fn a_delivered_move_is_not_replaced_after_a_failed_write_even_if_the_relay_forgets() {
    for (delivered, again) in [("a1", "c3"), ("c3", "a1")] {
        let mut network = Network::playing("b2 b1");
        network[HOST].storage.site.borrow_mut().is_full = true;
        network.play(delivered);
        assert_eq!(network.delivery(HOST), Some(Delivery::Delivered));
        network.offline.extend([HOST, GUEST]);
        network.restart();
        network.reload(HOST);
        network[HOST].storage.site.borrow_mut().is_full = false;
        network[HOST].play(again);
        network.come_back(HOST);
        network[HOST].send(Event::Action(Action::Undo));
        network.come_back(GUEST);
        assert_eq!(last_moves(&network), [delivered; 2]);
    }
}

#[test]
fn a_win_that_is_replaced_does_not_stay_among_the_recent_games() {
    for rest in ["c3", "c3 c2"] {
        let mut network = Network::playing("a1 a2 b1 b2");
        network.open_second_device(HOST);
        network.go_offline(SECOND);
        network[SECOND].play("c1");
        assert_eq!(network[SECOND].twin().recent().total, 1);
        network.play(rest);
        [HOST, GUEST].into_iter().for_each(|tab| network.send(tab, Event::Action(Action::PlayAgain)));
        network.come_back(SECOND);
        assert_eq!((network[SECOND].score(), network[SECOND].recent().total), (network[HOST].score(), 0));
    }
}

#[test]
fn a_move_outlasts_another_tab_that_wrote_at_the_same_moment() {
    let mut network = Network::playing("");
    network.go_offline(HOST);
    let stale = network[HOST].stored("tictactoe.live");
    network[HOST].play("b2");
    network[HOST].storage.write(Scope::Site, "tictactoe.live", stale.as_deref());
    network[HOST].send(Event::Browser(BrowserEvent::StorageChanged));
    network.reload(HOST);
    assert_eq!(network[HOST].view().board.position.last_move(), Some(cell("b2")));
}

#[test]
fn a_browser_that_opened_the_link_first_still_gets_its_seat_from_the_backup() {
    let mut network = Network::playing("b2");
    let backup = network[GUEST].backup();
    network.open_link();
    network.flow();
    network[SECOND].restore(&backup);
    network[SECOND].submit();
    network[SECOND].play("a1");
    network.flow();
    assert_eq!(last_moves(&network), ["a1"; 3]);
}

#[test]
fn a_move_that_the_friend_has_answered_stands_even_if_they_had_yet_to_catch_up() {
    for (answered, rival) in [("a1", "c3"), ("c3", "a1")] {
        let mut network = Network::playing("b2 b1");
        network.open_second_device(HOST);
        [SECOND, GUEST].into_iter().for_each(|tab| network.go_offline(tab));
        network.play(answered);
        network.go_offline(HOST);

        network.offline.remove(&GUEST);
        network[GUEST].send(Event::Browser(BrowserEvent::Woke));
        while network[GUEST].plies() < 3 {
            network.follow_tabs();
            network.pass_to_tab(GUEST);
            network.pass_to_relay(GUEST);
        }
        network.go_offline(GUEST);
        network[GUEST].play("a2");
        network.restart();
        network[SECOND].play(rival);
        [SECOND, GUEST, HOST].into_iter().for_each(|tab| network.come_back(tab));
        assert!(network.tabs.iter().all(|tab| tab.view().board.position.mark_at(cell(answered)).is_some()));
    }
}

#[test]
fn a_device_that_has_missed_rounds_keeps_the_one_that_it_saw() {
    let mut network = Network::playing(STARTER_WINS);
    network.open_second_device(HOST);
    network.go_offline(SECOND);
    network[SECOND].send(Event::Action(Action::PlayAgain));
    for cells in [STARTER_WINS, "a1"] {
        [HOST, GUEST].into_iter().for_each(|tab| network.send(tab, Event::Action(Action::PlayAgain)));
        network.play(cells);
    }
    network.come_back(SECOND);
    assert_eq!((network[SECOND].score(), network[SECOND].recent().total), ([1, 0, 1], 1));
}
