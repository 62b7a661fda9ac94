//! What the relay can see, and messages that no honest page sends. These are sealed as the manual says.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use hkdf::Hkdf;
use mqttbytes::QoS;
use mqttbytes::v4::Publish;
use serde_json::{Value, json};
use sha2::Sha256;
use tictactoe_controller::live::{CardTag, Connectivity, LiveNews};
use tictactoe_controller::{Action, Event, Notice, PageView, PlayerName, Problem, Scope, Storage};
use tictactoe_game::{Rules, Seat, StockName};

use super::network::{GUEST, HOST, Network};
use crate::support::{HOME, STARTER_WINS, Tab, TabStorage, given};

const KEY: &str = "000102030405060708090a0b0c0d0e0f";

fn derive<const N: usize>(purpose: &str) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(None, &Vec::from_iter(0..16)).expand(purpose.as_bytes(), &mut bytes).unwrap();
    bytes
}

fn message() -> Value {
    serde_json::from_str(include_str!("../fixtures/message-v1.json")).unwrap()
}

fn sealed(plain: &str) -> Vec<u8> {
    let cipher = ChaCha20Poly1305::new(&derive::<32>("tictactoe cipher").into());
    [vec![7; 12], cipher.encrypt(&[7; 12].into(), plain.as_bytes()).unwrap()].concat()
}

/// Zoë is connected, three moves into the fixture's game.
fn host_alone() -> Network {
    let mut storage = TabStorage::default();
    storage.write(Scope::Site, "tictactoe.live", Some(include_str!("../fixtures/live-v1.json")));
    let mut network = Network::default();
    network.tabs.push(Tab::open(storage, &format!("{HOME}#live={KEY}")));
    network.flow();
    network
}

fn put(network: &mut Network, payload: Vec<u8>) {
    let topic = format!("tictactoe/{:032x}/22", u128::from_be_bytes(derive("tictactoe topic")));
    network.publish(Publish { retain: true, ..Publish::new(topic, QoS::AtMostOnce, payload) });
    network.flow();
}

/// All but whether the friend seems to be there.
fn game_on_show(network: &Network) -> PageView {
    let mut view = network[HOST].view();
    view.live.game.as_mut().unwrap().cards[Seat::Right].tag = None;
    view
}

#[test]
fn a_version_1_message_brings_the_whole_game() {
    let mut network = Network::default();
    let mut storage = TabStorage::default();
    let seat_alone = json!({ "version": 1, "games": [{ "key": KEY, "device": 11, "table": null, "delivery": "delivered", "offered_until": 0 }] });
    storage.write(Scope::Site, "tictactoe.live", Some(&seat_alone.to_string()));
    network.tabs.push(Tab::open(storage, &format!("{HOME}#live={KEY}")));
    put(&mut network, sealed(&message().to_string()));
    assert_eq!(
        (network[HOST].names(), network[HOST].score(), network[HOST].plies()),
        ([given("Zoë"), given("Bo")], [1, 0, 0], 3)
    );
}

#[test]
fn a_version_2_message_brings_a_seat_that_has_moved_and_a_proposal() {
    let mut network = host_alone();
    put(&mut network, sealed(include_str!("../fixtures/message-v2.json")));
    assert_eq!(
        (network[HOST].score(), network[HOST].live_news(), network.friend_tag(HOST)),
        ([2, 0, 0], Some(LiveNews::Proposes(given("Bo"), Rules::ULTIMATE)), Some(CardTag::Here))
    );
}

#[test]
fn a_version_3_message_brings_a_round_of_renju_on_the_biggest_board() {
    let mut network = host_alone();
    put(&mut network, sealed(include_str!("../fixtures/message-v3.json")));
    let position = network[HOST].view().board.position;
    assert_eq!(
        (position.rules().to_string(), position.last_move()),
        ("20x20k5-renju".into(), "t20".parse().ok())
    );
}

#[test]
fn every_message_has_a_version_that_the_first_release_offers_a_reload_for() {
    let network = host_alone();
    let cipher = ChaCha20Poly1305::new(&derive::<32>("tictactoe cipher").into());
    let versions = network.published.iter().map(|Publish { payload, .. }| {
        let (&nonce, sealed) = payload.split_first_chunk::<12>().unwrap();
        serde_json::from_slice::<Value>(&cipher.decrypt(&nonce.into(), sealed).unwrap()).unwrap()["version"]
            .clone()
    });
    assert_eq!(Vec::from_iter(versions), [3, 3]);
}

#[test]
fn the_relay_is_shown_neither_the_key_nor_the_game_and_no_nonce_is_used_twice() {
    let mut network = Network::playing(STARTER_WINS);
    network.reload(HOST);
    network.flow();
    let key = network.link.split_once("#live=").unwrap().1;
    for Publish { topic, payload, .. } in &network.published {
        let seen = format!("{topic}{}", String::from_utf8_lossy(payload));
        assert!([key, "Mark", "3x3k3", "version"].iter().all(|secret| !seen.contains(secret)));
        assert_eq!(network.published.iter().filter(|other| other.payload[..12] == payload[..12]).count(), 1);
    }
}

#[test]
fn junk_and_oversized_messages_change_nothing_and_cost_no_connection() {
    let mut network = host_alone();
    let before = network[HOST].view();
    let mut altered = sealed(&message().to_string());
    altered[40] ^= 1;
    let plain = message().to_string().into_bytes();
    for payload in
        [vec![], vec![0; 5], plain, altered, sealed("{"), sealed("{\"version\":1}"), vec![0x30; 300_000]]
    {
        put(&mut network, payload);
        network.reload(HOST);
        network.flow();
        assert_eq!(network[HOST].view(), before);
    }
}

#[test]
fn a_stream_that_is_not_mqtt_is_dropped_and_tried_again() {
    let mut network = host_alone();
    network.pass_raw(HOST, &[0xff; 9]);
    assert_eq!(network.connectivity(HOST), Connectivity::Lost);
    network.ring(HOST);
    network.flow();
    assert_eq!(network.connectivity(HOST), Connectivity::Connected);
}

#[test]
fn someone_with_the_link_still_cannot_break_the_rules() {
    let start = |old: &str, new: &str| json!(message()["table"]["start"].as_str().unwrap().replace(old, new));
    let with = |entry: Value| json!([[0, "b2"], [2, "c3"], [3, "ask"], entry]);
    for (field, value) in [
        // Out of turn, twice at once, ahead of time, off the board, and allowing their own Undo.
        ("/table/guests/0/log", with(json!([3, "c1"]))),
        ("/table/guests/0/log", with(json!([2, "c1"]))),
        ("/table/guests/0/log", with(json!([4, "c1"]))),
        ("/table/guests/0/log", with(json!([3, "z9"]))),
        ("/table/guests/0/log", with(json!([3, "allow"]))),
        ("/table/guests/0/log", json!(vec![json!([3, "resign"]); 401])),
        ("/table/host/log", json!([[1, "a1"], [3, "b2"]])),
        ("/table/guests/0/name", json!("x".repeat(121))),
        ("/table/guests/0/device", json!(11)),
        ("/table/start", start("3x3k3", "ultimate")),
        ("/table/start", start("human", "hard")),
    ] {
        let (mut network, mut message) = (host_alone(), message());
        let before = game_on_show(&network);
        *message.pointer_mut(field).unwrap() = value;
        put(&mut network, sealed(&message.to_string()));
        assert_eq!(game_on_show(&network).board, before.board, "{message}");
        assert_eq!(
            (network[HOST].view().status, network[HOST].view().score),
            (before.status, before.score),
            "{message}"
        );
    }
}

#[test]
fn a_name_that_could_not_be_typed_is_not_shown() {
    let (mut network, mut message) = (host_alone(), message());
    message["table"]["guests"][0]["name"] = json!("\u{202e}Bo");
    message["table"]["guests"][0]["renamings"] = json!(2);
    put(&mut network, sealed(&message.to_string()));
    assert_eq!(network[HOST].names()[1], PlayerName::Stock(StockName::Player(Seat::Right)));
}

#[test]
fn of_two_tables_that_are_settled_on_different_guests_the_one_that_has_come_further_holds() {
    for (rival, entries, name) in [(21, 0, "Bo"), (23, 5, "Cy"), (21, 4, "Cy"), (23, 4, "Bo")] {
        let (mut network, mut message) = (host_alone(), message());
        let log = vec![json!([9, "ask"]); entries];
        message["table"]["guests"][0] =
            json!({ "device": rival, "name": "Cy", "renamings": 0, "log": log, "delivered": entries });
        put(&mut network, sealed(&message.to_string()));
        assert_eq!(network[HOST].names()[1], given(name));
    }
}

#[test]
fn replays_change_nothing() {
    let mut network = Network::playing(STARTER_WINS);
    network.send(HOST, Event::Action(Action::PlayAgain));
    network.send(GUEST, Event::Action(Action::PlayAgain));
    network.play("b2");
    network.go_offline(GUEST);
    let (before, replayed) = (network[HOST].view(), network.published.clone());
    replayed.iter().for_each(|old| network.publish(old.clone()));
    network.flow();
    assert_eq!((network[HOST].view(), network.friend_tag(HOST)), (before, Some(CardTag::Away)));
    assert_eq!(network.published.len(), 2 * replayed.len());
}

#[test]
fn a_newer_version_changes_nothing_and_offers_a_reload_once() {
    let (mut network, mut message) = (host_alone(), message());
    let before = network[HOST].view();
    (message["version"], message["table"]["guests"][0]["log"][2]) = (json!(99), json!([3, "resign"]));
    put(&mut network, sealed(&message.to_string()));
    let alert = network[HOST].view().alert.unwrap();
    assert_eq!((alert.problem, alert.can_reload), (Problem::Notice(Notice::NewerPeer), true));
    network.send(HOST, Event::Dismiss);
    put(&mut network, sealed(&message.to_string()));
    assert_eq!(network[HOST].view(), before);
}

#[test]
fn a_board_from_a_newer_release_offers_a_reload() {
    let (mut network, mut message) = (host_alone(), message());
    message["table"]["start"] = json!(r#"{"version":99,"game":"hexagons:"}"#);
    put(&mut network, sealed(&message.to_string()));
    assert_eq!(network[HOST].view().alert.unwrap().problem, Problem::Notice(Notice::NewerPeer));
}
