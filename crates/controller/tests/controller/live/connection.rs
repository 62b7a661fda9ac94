//! Lines that drop, a relay that forgets, and friends who are away.

use std::time::Duration;

use mqttbytes::v4::Packet;
use tictactoe_controller::Event;
use tictactoe_controller::live::{CardTag, Connectivity, Delivery, LiveNews, LiveStatus, Refusal};

use super::network::{GUEST, HOST, Network};
use crate::support::Tab;

#[test]
fn no_connection_is_made_for_any_other_game() {
    for fragment in ["", "#3x3k3:b2"] {
        assert_eq!(Tab::first_visit(fragment).waiting.len(), 0);
    }
}

#[test]
fn the_two_need_never_be_online_together_and_a_move_made_offline_goes_when_it_can() {
    let mut network = Network::invited_by(Tab::playing("3x3k3:"));
    network.open_link();
    network.offline.insert(GUEST);
    for (tab, cell) in [HOST, GUEST].into_iter().cycle().zip(["a1", "a2", "b1", "b2"]) {
        network.come_back(tab);
        network.go_offline(tab);
        network[tab].play(cell);
        network.reload(tab);
        assert_eq!(network.delivery(tab), Some(Delivery::Unsent));
        network.come_back(tab);
        assert_eq!(network.delivery(tab), Some(Delivery::Sent));
        network.go_offline(tab);
    }
    network.come_back(HOST);
    assert_eq!((network.plies(), network.friend_tag(HOST)), ([4, 4], Some(CardTag::Away)));
}

#[test]
fn a_move_still_goes_after_the_game_is_left_or_the_page_closed() {
    for is_closed in [false, true] {
        let mut network = Network::playing("a1 a2 b1 b2");
        network.go_offline(HOST);
        network[HOST].play("c1");
        network.send(HOST, Event::BackToOwnGame);
        if is_closed {
            network.reload(HOST);
        }
        network.come_back(HOST);
        assert_eq!(network.plies(), [0, 5]);
    }
}

#[test]
fn a_move_that_was_delivered_is_still_shown_so_with_no_connection() {
    let mut network = Network::playing("b2");
    network.go_offline(HOST);
    network.reload(HOST);
    assert_eq!(network.delivery(HOST), Some(Delivery::Delivered));
}

#[test]
fn either_player_restores_a_relay_that_has_forgotten() {
    let mut network = Network::playing("b2 a1");
    network.offline.extend([HOST, GUEST]);
    network.restart();
    let late = network.open_link();
    network.flow();
    assert_eq!(
        (network[late].live_status(), network.connectivity(HOST)),
        (LiveStatus::NotAtRelay, Connectivity::Lost)
    );
    network.come_back(GUEST);
    assert_eq!((network[late].live_news(), network[late].plies()), (Some(LiveNews::Watching), 2));
}

#[test]
fn what_a_cluster_retains_late_comes_with_the_next_heartbeat() {
    let mut network = Network::invited_by(Tab::playing("3x3k3:"));
    network.flow();
    network.play("b2");
    network.go_offline(HOST);
    let mut retained = std::mem::take(&mut network.retained);
    network.open_link();
    network.flow();
    assert_eq!(network[GUEST].live_status(), LiveStatus::NotAtRelay);
    network.retained.append(&mut retained);
    network.ring(GUEST);
    network.flow();
    assert_eq!((network.plies(), network.friend_tag(GUEST)), ([1, 1], Some(CardTag::Away)));
}

#[test]
fn a_missed_move_of_a_friend_who_has_left_comes_with_the_next_heartbeat() {
    for is_shown in [true, false] {
        let mut network = Network::playing("b2");
        if !is_shown {
            network.send(HOST, Event::BackToOwnGame);
        }
        network.go_offline(HOST);
        let earlier = network.retained.clone();
        network[GUEST].play("a1");
        network.flow();
        network.go_offline(GUEST);
        let latest = std::mem::replace(&mut network.retained, earlier);
        network.come_back(HOST);
        network.retained = latest;
        network.ring(HOST);
        network.flow();
        network.go_offline(HOST);
        network.come_back(GUEST);
        assert_eq!(network.delivery(GUEST), Some(Delivery::Delivered));
    }
}

#[test]
fn a_heartbeat_subscribes_again_only_while_no_friend_is_there_to_answer() {
    let mut network = Network::playing("b2");
    let subscriptions_in_heartbeat = |network: &mut Network| {
        network.ring(HOST);
        network.follow_tabs();
        let packets = network.lines[&HOST].to_relay.iter();
        let count = packets.filter(|packet| matches!(packet, Packet::Subscribe(_))).count();
        network.flow();
        count
    };
    assert_eq!(subscriptions_in_heartbeat(&mut network), 0);
    network.go_offline(GUEST);
    assert_eq!(subscriptions_in_heartbeat(&mut network), 1);
}

#[test]
fn a_retained_message_is_no_echo() {
    let mut network = Network::playing("b2");
    network.go_offline(GUEST);
    network.ring(HOST);
    network.follow_tabs();
    network.lines.get_mut(&HOST).unwrap().to_relay.retain(|packet| matches!(packet, Packet::Subscribe(_)));
    network.flow();
    network.ring(HOST);
    assert_eq!(network.connectivity(HOST), Connectivity::Lost);
}

#[test]
fn the_wait_between_tries_grows_is_jittered_and_starts_again_after_one_works() {
    let mut network = Network::invited_by(Tab::playing("3x3k3:"));
    assert_eq!(network.connectivity(HOST), Connectivity::Connecting);
    network.offline.insert(HOST);
    let mut waits = Vec::new();
    for longest in [500, 1000, 2000, 4000, 8000, 16_000, 16_000, 16_000] {
        network.flow();
        waits.push(network.ring(HOST).unwrap().as_millis());
        assert!((longest / 2..=longest).contains(waits.last().unwrap()), "{waits:?}");
    }
    assert_eq!((network.connectivity(HOST), waits[6] == waits[7]), (Connectivity::Unreached, false));
    network.come_back(HOST);
    network.cut(HOST);
    assert!(network.ring(HOST) <= Some(Duration::from_millis(500)));
}

#[test]
fn a_line_that_falls_silent_is_dropped_and_a_friend_who_does_is_away() {
    let mut network = Network::playing("b2");
    // The guest's phone sleeps, and neither end has noticed.
    for _ in 0..2 {
        network.ring(HOST);
        network.follow_tabs();
        network.pass_to_relay(HOST);
        network.pass_to_tab(HOST);
    }
    assert_eq!(
        (network.connectivity(HOST), network.friend_tag(HOST)),
        (Connectivity::Connected, Some(CardTag::Away))
    );
    network.ring(GUEST);
    network.ring(GUEST);
    assert_eq!((network.connectivity(GUEST), network.friend_tag(GUEST)), (Connectivity::Lost, None));
    network.ring(GUEST);
    network.flow();
    assert_eq!([HOST, GUEST].map(|tab| network.friend_tag(tab)), [Some(CardTag::Here); 2]);
}

#[test]
fn a_will_that_comes_after_its_owner_is_back_changes_nothing() {
    let mut network = Network::playing("b2");
    network.cut(GUEST);
    network.lines.get_mut(&HOST).unwrap().to_tab.clear();
    let will = network.published.last().unwrap().clone();
    network.come_back(GUEST);
    network.publish(will);
    network.flow();
    assert_eq!(network.friend_tag(HOST), Some(CardTag::Here));
}

#[test]
fn a_relay_that_refuses_is_said_to_and_why_until_it_no_longer_does() {
    let connack = |code: u8| vec![0x20, 2, 0, code];
    for (answer, refusal) in [
        (connack(1), Refusal::Protocol),
        (connack(2), Refusal::Protocol),
        (connack(3), Refusal::Unavailable),
        (connack(4), Refusal::Login),
        (connack(5), Refusal::Login),
        ([connack(0), vec![0x90, 3, 0, 1, 0x80]].concat(), Refusal::Topic),
        // It grants the subscription, and then drops every message.
        ([connack(0), vec![0x90, 3, 0, 1, 0]].concat(), Refusal::Topic),
    ] {
        let mut network = Network::invited_by(Tab::playing("3x3k3:"));
        network.follow_tabs();
        network.pass_raw(HOST, &answer);
        network.ring(HOST);
        assert_eq!(network.connectivity(HOST), Connectivity::Refused(refusal));
        network.come_back(HOST);
        assert_eq!(network.connectivity(HOST), Connectivity::Connected);
    }
}

#[test]
fn a_relay_that_limits_subscriptions_still_carries_the_game_on_show() {
    let mut network = Network::playing("b2");
    network.invite();
    network.follow_tabs();
    network.pass_to_relay(HOST);
    network.pass_to_tab(HOST);
    network.follow_tabs();
    network.lines.get_mut(&HOST).unwrap().to_relay.pop_back();
    network.pass_raw(HOST, &[0x90, 3, 0, 2, 0x80]);
    network.flow();
    assert_eq!(
        (network.connectivity(HOST), network[HOST].list().trouble),
        (Connectivity::Connected, Some(Connectivity::Refused(Refusal::Topic)))
    );
}

#[test]
fn a_move_costs_two_messages_and_a_heartbeat_does_not_grow_with_the_games() {
    let mut network = Network::playing("");
    let count = network.published.len();
    network.play("b2");
    assert_eq!(network.published.len() - count, 2);
    (0..20).for_each(|_| drop(network.invite()));
    network.flow();
    let count = network.published.len();
    network.ring(HOST);
    network.flow();
    assert_eq!((network.published.len() - count, network.lines.len()), (2, 2));
}
