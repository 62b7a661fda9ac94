//! The name that a player goes by in live games.

use tictactoe_controller::live::{LiveEvent, LiveStatus};
use tictactoe_controller::{DialogKind, Event, Scope, Storage};
use tictactoe_game::{NameError, Seat};

use super::network::{GUEST, HOST, Network};
use crate::support::{HOME, Tab, given};

fn give_name(network: &mut Network, name: &str) {
    network.send(GUEST, Event::Live(LiveEvent::GiveName(name.into())));
}

fn asks_name(tab: &Tab) -> bool {
    tab.view().live.game.unwrap().asks_name
}

#[test]
fn a_guest_with_no_name_is_offered_a_field_until_they_give_one_or_move() {
    let mut network = Network::playing("b2");
    assert_eq!(
        ([HOST, GUEST].map(|tab| asks_name(&network[tab])), network[GUEST].view().dialog),
        ([false, true], None)
    );
    let mut unnamed = network[GUEST].twin();
    unnamed.play("a1");
    assert!(!asks_name(&unnamed));

    give_name(&mut network, "  ");
    give_name(&mut network, &"x".repeat(31));
    assert_eq!(network[GUEST].live_status(), LiveStatus::BadName(NameError::TooLong));
    give_name(&mut network, " Zoë ");
    assert_eq!((network[HOST].names(), asks_name(&network[GUEST])), ([given("Mark"), given("Zoë")], false));
}

#[test]
fn the_last_name_given_is_used_in_the_next_game_as_guest_or_host() {
    let mut network = Network::playing("");
    give_name(&mut network, "Zoë");
    network[GUEST].name(DialogKind::Rename(Seat::Right), "Bo");
    let link = network.invite();
    network[GUEST].visit(&link[HOME.len()..]);
    network.reload(GUEST);
    network.flow();
    assert_eq!((network[HOST].names()[1].clone(), network[GUEST].stored("tictactoe")), (given("Bo"), None));

    let mut tab = Tab::playing("3x3k3:");
    tab.storage.write(Scope::Site, "tictactoe.player", Some(include_str!("../fixtures/player-v1.json")));
    assert_eq!(Network::invited_by(tab)[HOST].names()[0], given("Zoë"));
}

#[test]
fn two_players_of_one_name_are_told_apart_and_the_mark_is_not_remembered() {
    let long = "x".repeat(30);
    for (name, shown) in [("mark", "mark (2)".to_owned()), (&long, format!("{} (2)", &long[..26]))] {
        let mut network = Network::playing("");
        network[HOST].name(DialogKind::Rename(Seat::Left), &name.to_uppercase());
        give_name(&mut network, name);
        assert_eq!([HOST, GUEST].map(|tab| network[tab].names()[1].clone()), [given(&shown), given(&shown)]);
        network[GUEST].fill_in(DialogKind::Rename(Seat::Right), []);
        network[GUEST].submit();
        assert!(network[GUEST].stored("tictactoe.player").unwrap().contains(&format!("\"{name}\"")));
    }
}
