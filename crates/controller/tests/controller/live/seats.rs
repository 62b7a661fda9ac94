//! Inviting, joining, and coming back.

use serde_json::json;
use tictactoe_controller::live::{
    CardTag, Delivery, InvitationAge, InvitationEvent, InvitationFault, LiveEvent, LiveNews, LiveStatus,
};
use tictactoe_controller::opened::OpenFormEvent;
use tictactoe_controller::{
    Action, DialogEvent, DialogKind, Event, Job, JobResult, LinkFault, Notice, PlayerName, Problem,
    RecordName, Scope, ScreenKind, Storage, StorageTrouble,
};
use tictactoe_game::{Mark, Rules, Seat, StockName};

use super::network::{GUEST, HOST, Network};
use crate::support::{HOME, NOW, Tab, TabStorage, given, screen};

#[test]
fn an_invitation_is_for_the_current_board_and_leaves_the_players_own_game_alone() {
    let host =
        Tab::with("ultimate:e5,d4", json!({ "left_mark": "o", "opponent": "hard", "starter": "right" }));
    let own = host.stored("tictactoe");
    let mut network = Network::invited_by(host);
    assert_eq!(
        (&network[HOST].address, network.link.len()),
        (&network.link, HOME.len() + "#live=".len() + 32)
    );
    assert_eq!(
        (network.friend_tag(HOST), network[HOST].live_news()),
        (Some(CardTag::Invited), Some(LiveNews::NoGuestYet))
    );
    network[HOST].play("a1");
    network.open_link();
    network.flow();

    let view = network[GUEST].view();
    assert_eq!(
        (view.board.rules(), view.board.position.plies(), view.dialog.is_some()),
        (Rules::ULTIMATE, 1, false)
    );
    assert_eq!(network[GUEST].live_news(), Some(LiveNews::Seated(Mark::X)));
    assert_eq!((network.seat(GUEST), view.cards[Seat::Right].mark), (Some(Seat::Right), Mark::X));
    assert_eq!(network[GUEST].names(), [given("Mark"), PlayerName::Stock(StockName::Player(Seat::Right))]);
    assert_eq!((network[HOST].stored("tictactoe"), network[GUEST].stored("tictactoe")), (own, None));
}

#[test]
fn the_dialog_passes_the_link_on_and_closes_when_the_friend_arrives() {
    let mut network = Network::invited_by(Tab::playing("3x3k3:"));
    network.send(HOST, Event::Action(Action::Share));
    let link = network.link.clone();
    for (event, job, result, is_copied) in [
        (
            DialogEvent::Invitation(InvitationEvent::Copy),
            Job::Copy(link.clone()),
            JobResult::Done,
            Some(true),
        ),
        (DialogEvent::Invitation(InvitationEvent::Share), Job::Share(link.clone()), JobResult::Done, None),
        (
            DialogEvent::Invitation(InvitationEvent::Copy),
            Job::Copy(link.clone()),
            JobResult::Failed,
            Some(false),
        ),
    ] {
        network[HOST].send(Event::Dialog(event));
        let (&ticket, _) = network[HOST].waiting.iter().find(|(_, waiting)| **waiting == job).unwrap();
        network[HOST].end(ticket, result);
        assert_eq!(network[HOST].invitation().unwrap().is_copied, is_copied);
    }
    network.open_link();
    network.flow();
    assert_eq!((network[HOST].invitation(), network[HOST].view().live.can_invite), (None, false));
}

#[test]
fn a_latecomer_only_watches_even_if_the_host_has_never_heard_of_the_guest() {
    let mut network = Network::invited_by(Tab::playing("3x3k3:"));
    network.play("b2");
    network.go_offline(HOST);
    network.open_link();
    network.flow();
    network.go_offline(GUEST);
    for _ in 0..8 {
        let late = network.open_link();
        network.flow();
        network[late].play("a1");
        assert_eq!((network[late].live_news(), network[late].plies()), (Some(LiveNews::Watching), 1));
    }
    network.come_back(HOST);
    network.come_back(GUEST);
    assert_eq!((network.seat(GUEST), network.plies()), (Some(Seat::Right), [1, 1]));
}

#[test]
fn of_two_who_arrive_at_once_exactly_one_is_seated_with_or_without_the_host() {
    for is_host_there in [true, false].repeat(4) {
        let mut network = Network::invited_by(Tab::playing("3x3k3:"));
        network.flow();
        if !is_host_there {
            network.go_offline(HOST);
        }
        let rivals = [network.open_link(), network.open_link()];
        while rivals.iter().any(|&tab| network.seat(tab).is_none()) {
            network.follow_tabs();
            rivals.into_iter().for_each(|tab| network.pass_to_relay(tab));
            rivals.into_iter().for_each(|tab| network.pass_to_tab(tab));
            (0..4).for_each(|_| rivals.into_iter().for_each(|tab| network.pass_to_tab(tab)));
        }
        network.flow();
        let seats = rivals.map(|tab| network.seat(tab));
        assert_eq!(seats.iter().flatten().count(), 1);
        network.come_back(HOST);
        assert_eq!(rivals.map(|tab| network.seat(tab)), seats);
    }
}

#[test]
fn a_second_tab_has_the_same_seat_and_a_round_is_kept_once() {
    let mut network = Network::playing("a1 a2 b1");
    network.open_second_tab(GUEST);
    assert_eq!((network.seat(2), network[2].plies()), (Some(Seat::Right), 3));
    network[2].play("b2");
    network[GUEST].play("c3");
    network.flow();
    network.play("c1");
    assert_eq!((network.plies(), network[2].plies(), network[2].recent().games.len()), ([5, 5], 5, 1));

    network.go_offline(GUEST);
    assert_eq!(network.friend_tag(HOST), Some(CardTag::Here));
}

#[test]
fn a_player_who_leaves_the_game_is_away_and_still_gets_its_moves() {
    let mut network = Network::playing("b2");
    network.send(HOST, Event::BackToOwnGame);
    network[GUEST].play("a1");
    network.flow();
    assert_eq!(
        (network[HOST].address.as_str(), network.friend_tag(GUEST), network.delivery(GUEST)),
        (HOME, Some(CardTag::Away), Some(Delivery::Delivered))
    );
    network.reload(HOST);
    network.send(HOST, Event::Live(LiveEvent::Rejoin));
    assert_eq!(
        (network.plies(), &network[HOST].address, network.friend_tag(GUEST)),
        ([2, 2], &network.link, Some(CardTag::Here))
    );
}

#[test]
fn invite_shows_the_pending_invitation_again_and_makes_another_only_when_asked() {
    let mut network = Network::invited_by(Tab::playing("3x3k3:"));
    let (first, host) = (network.link.clone(), &mut network[HOST]);
    let shown =
        |host: &Tab| host.invitation().map(|it| (it.link == first, it.age, host.list().invitations.len()));
    host.send(Event::BackToOwnGame);
    host.reload();
    host.send(Event::Live(LiveEvent::Invite));
    assert_eq!(shown(host), Some((true, InvitationAge::Pending, 1)));
    host.send(Event::Dialog(DialogEvent::Invitation(InvitationEvent::New)));
    assert_eq!(shown(host), Some((false, InvitationAge::NewBesideAnother, 2)));

    host.visit("#ultimate:e5");
    host.send(Event::Live(LiveEvent::Invite));
    assert_eq!(
        (shown(host), host.view().board.rules()),
        (Some((false, InvitationAge::NewBesideAnother, 3)), Rules::ULTIMATE)
    );
}

#[test]
fn share_gives_the_games_own_link() {
    let mut network = Network::playing("b2 a1");
    let watcher = network.open_link();
    network.flow();
    for tab in [GUEST, watcher] {
        network[tab].send(Event::Action(Action::Share));
        let copy = Job::Copy(network.link.clone());
        let (&ticket, _) = network[tab].waiting.iter().find(|(_, job)| **job == copy).unwrap();
        network[tab].finish(ticket);
        assert_eq!(network[tab].live_status(), LiveStatus::LinkCopied);
    }
}

#[test]
fn an_invitation_opens_as_chats_and_people_pass_it_on() {
    let network = Network::playing("");
    let key = network.link.split_once("#live=").unwrap().1;
    for fragment in [
        format!("#LIVE={}", key.to_uppercase()),
        format!("#live%3D{key}"),
        format!("#live={key})."),
        format!("#live={key}?utm_source=chat&x=1"),
    ] {
        let mut tab = Tab::first_visit(&fragment);
        assert_eq!(tab.view().screen, screen(ScreenKind::Live));
        assert!(tab.stored("tictactoe.live").unwrap().contains(key));
        tab.send(Event::BackToOwnGame);
        tab.fill_in(
            DialogKind::OpenGame,
            [
                DialogEvent::OpenGame(OpenFormEvent::Typed(format!(" {HOME}{fragment}\r\n"))),
                DialogEvent::OpenGame(OpenFormEvent::Submit),
            ],
        );
        assert_eq!((tab.view().screen, &tab.address), (screen(ScreenKind::Live), &network.link));
    }
    for broken in [&key[1..], &format!("{key}0"), &format!("+{}", &key[1..]), &format!("g{}", &key[1..]), ""]
    {
        let tab = Tab::first_visit(&format!("#live={broken}"));
        assert_eq!(
            (tab.problem(), tab.waiting.len()),
            (Some(Problem::Notice(Notice::BadLink(LinkFault::Invitation(InvitationFault::BadKey)))), 0)
        );
    }
}

#[test]
fn a_site_with_no_relay_offers_no_invitation_and_says_why_it_cannot_open_one() {
    let storage = TabStorage { lacks_relay: true, ..TabStorage::default() };
    let mut tab = Tab::open(storage, &Network::playing("").link);
    tab.send(Event::Live(LiveEvent::Invite));
    assert_eq!(
        tab.problem(),
        Some(Problem::Notice(Notice::BadLink(LinkFault::Invitation(InvitationFault::NoRelay))))
    );
    assert_eq!((tab.view().live.can_invite, tab.waiting.len()), (false, 0));
}

#[test]
fn a_record_of_each_version_opens_whole() {
    for record in [include_str!("../fixtures/live-v1.json"), include_str!("../fixtures/live-v2.json")] {
        let mut storage = TabStorage::default();
        storage.write(Scope::Site, "tictactoe.live", Some(record));
        let mut tab = Tab::open(storage, HOME);
        assert_eq!((tab.list().games[0].active, tab.view().live.waiting), (NOW, 1));
        tab.send(Event::Live(LiveEvent::Rejoin));
        assert_eq!(tab.address, format!("{HOME}#live=000102030405060708090a0b0c0d0e0f"));
        assert_eq!((tab.names(), tab.score(), tab.plies()), ([given("Zoë"), given("Bo")], [1, 0, 0], 3));
        assert_eq!(tab.live_news(), Some(LiveNews::AsksToUndo(given("Bo"))));
        tab.play("c1");
        tab.reload();
        assert_eq!((tab.plies(), tab.problem(), tab.list().games[0].is_unsent), (4, None, true));
    }
}

#[test]
fn a_move_that_version_1_had_not_sent_goes() {
    let record = include_str!("../fixtures/live-v1.json").replace("delivered", "unsent");
    let mut storage = TabStorage::default();
    storage.write(Scope::Site, "tictactoe.live", Some(&record));
    let mut network = Network { tabs: vec![Tab::open(storage, HOME)], ..Network::default() };
    assert!(network[HOST].list().games[0].is_unsent);
    network.flow();
    assert_eq!((network[HOST].list().games[0].is_unsent, network.retained.len()), (false, 1));
}

#[test]
fn a_game_that_cannot_be_stored_plays_on_and_says_so() {
    for (newer, trouble) in [
        (None, StorageTrouble::CannotSave),
        (Some(r#"{"version":99}"#), StorageTrouble::Newer(RecordName::LiveGames)),
    ] {
        let mut host = Tab::playing("3x3k3:");
        host.storage.write(Scope::Site, "tictactoe.live", newer);
        host.storage.site.borrow_mut().is_full = newer.is_none();
        let mut network = Network::invited_by(host);
        network.open_link();
        network.play("b2 a1");
        assert_eq!(network[HOST].problem(), Some(Problem::Notice(Notice::Storage(trouble))));
        assert_eq!((network.plies(), network[HOST].stored("tictactoe.live").as_deref()), ([2, 2], newer));
    }
}

#[test]
fn damage_to_the_list_of_live_games_costs_no_seat() {
    let spoilers: [fn(&str) -> String; 4] = [
        |record| record[..record.len() - 100].into(),
        |record| record.replace("[{\"key", "[{\"key\":7},{\"key"),
        |record| record.replace("removals", "lost"),
        |record| record.replace("guests", "ghosts"),
    ];
    for spoil in spoilers {
        let mut network = Network::playing("b2 a1 c3");
        let damaged = spoil(&network[HOST].stored("tictactoe.live").unwrap());
        network[HOST].storage.write(Scope::Site, "tictactoe.live", Some(&damaged));
        network.reload(HOST);
        network.flow();
        let told = Problem::Notice(Notice::Storage(StorageTrouble::SetAside(RecordName::LiveGames)));
        assert_eq!(
            (network.seat(HOST), network.plies(), network[HOST].problem()),
            (Some(Seat::Left), [3, 3], Some(told))
        );
        assert_eq!(network[HOST].stored("tictactoe.live.damaged"), Some(damaged));
    }
}

#[test]
fn a_table_from_a_newer_release_is_left_as_it_is_while_other_games_are_stored() {
    let record =
        include_str!("../fixtures/live-v1.json").trim_end().replace(r#"version\\\":1"#, r#"version\\\":99"#);
    let mut tab = Tab::playing("3x3k3:");
    tab.storage.write(Scope::Site, "tictactoe.live", Some(&record));
    tab.visit("#live=000102030405060708090a0b0c0d0e0f");
    let told = Problem::Notice(Notice::Storage(StorageTrouble::Newer(RecordName::LiveGames)));
    assert_eq!((tab.problem(), tab.stored("tictactoe.live").unwrap()), (Some(told), record.clone()));

    tab.visit("");
    let network = Network::invited_by(tab);
    let stored = network[HOST].stored("tictactoe.live").unwrap();
    assert!(
        stored.ends_with(record.split_once('[').unwrap().1)
            && stored.contains(&network.link[HOME.len() + 6..])
    );
}
