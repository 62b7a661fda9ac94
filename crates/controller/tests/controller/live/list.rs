//! Several games at once, and the list in "My games".

use tictactoe_controller::backup::BackupOutcome;
use tictactoe_controller::library::RecentEvent;
use tictactoe_controller::live::{GameListEvent, GameRow, Key, LiveEvent, LiveNews, RowStatus};
use tictactoe_controller::settings::SettingsEvent;
use tictactoe_controller::{
    Action, BrowserEvent, Clock, DialogEvent, DialogKind, Event, Job, JobResult, NotificationPermission,
    RecordName, Scope, Sound, Storage, Timestamp,
};

use super::network::{GUEST, HOST, Network};
use crate::support::{HOME, NOW, STARTER_WINS, Tab, TabStorage, given};

const FRIENDS: [&str; 3] = ["Ann", "Bo", "Cy"];

/// The host has opened each of three games with `b2`, and is back at their own. The friends are tabs 1 to 3.
fn three_games() -> Network {
    let mut network = Network { tabs: vec![Tab::playing("3x3k3:")], ..Network::default() };
    for name in FRIENDS {
        network.invite();
        network[HOST].play("b2");
        let friend = network.open_link();
        network.flow();
        network.send(friend, Event::Live(LiveEvent::GiveName(name.into())));
    }
    network.send(HOST, Event::BackToOwnGame);
    network
}

fn row(tab: &Tab, friend: &str) -> GameRow {
    tab.list().games.into_iter().find(|row| row.friend == Some(given(friend))).unwrap()
}

fn in_list(tab: &mut Tab, event: GameListEvent) {
    tab.fill_in(DialogKind::MyGames, [DialogEvent::GameList(event)]);
}

fn days_later(tab: &mut Tab, days: u32) {
    tab.storage.clock = Some(Clock { time: Timestamp(NOW.0 + days * 86_400), zone: 0 });
    tab.reload();
}

fn keys(rows: &[GameRow]) -> Vec<Key> {
    rows.iter().map(|row| row.key).collect()
}

#[test]
fn every_game_is_followed_on_one_connection_and_those_that_wait_come_first() {
    let mut network = three_games();
    network.invite();
    network[HOST].visit("#daily=2026-12-07");
    network[2].play("a1");
    network.flow();
    let list = network[HOST].list();
    assert_eq!(
        (list.games[0].friend.clone(), list.invitations[0].status),
        (Some(given("Bo")), RowStatus::Invited)
    );
    assert_eq!(
        Vec::from_iter(
            list.games.iter().map(|row| (row.status, row.board.as_ref().unwrap().game().moves().len()))
        ),
        [(RowStatus::YourTurn, 2), (RowStatus::TheirTurn, 1), (RowStatus::TheirTurn, 1)]
    );
    assert_eq!((network[HOST].view().live.waiting, network.lines.len()), (1, 4));

    network.send(HOST, Event::Live(LiveEvent::Open(list.games[0].key)));
    assert_eq!((&network[HOST].address, network[HOST].plies()), (&network[2].address, 2));
    network[HOST].play("c3");
    assert_eq!(network[HOST].view().live.waiting, 0);
}

#[test]
fn the_open_list_follows_the_games_and_no_row_moves() {
    let mut network = three_games();
    network.send(HOST, Event::Open(DialogKind::MyGames));
    let before = network[HOST].my_games_dialog().unwrap().live.games;
    let last = 1 + FRIENDS.iter().position(|&name| before[2].friend == Some(given(name))).unwrap();
    network[last].play("a1");
    network.flow();
    let after = network[HOST].my_games_dialog().unwrap().live.games;
    assert_eq!((keys(&after), after[2].status), (keys(&before), RowStatus::YourTurn));
}

#[test]
fn every_unsent_move_is_marked_and_goes_on_reconnecting_even_from_a_removed_game() {
    let mut network = three_games();
    (1..=3).for_each(|friend| network[friend].play("a1"));
    network.flow();
    network.go_offline(HOST);
    for row in network[HOST].list().games {
        network[HOST].send(Event::Live(LiveEvent::Open(row.key)));
        network[HOST].play("c3");
    }
    network.send(HOST, Event::BackToOwnGame);
    let list = network[HOST].list();
    assert!(list.games.iter().all(|row| row.is_unsent) && list.trouble.is_some());
    in_list(&mut network[HOST], GameListEvent::Remove(list.games[0].key));
    network.reload(HOST);
    network.come_back(HOST);
    assert_eq!([1, 2, 3].map(|friend| network[friend].plies()), [3; 3]);
    assert!(network[HOST].list().games.iter().all(|row| !row.is_unsent));
}

#[test]
fn a_friend_who_joins_moves_or_asks_is_heard_on_any_screen_if_sound_is_on() {
    for (has_sound, is_shown) in [(true, false), (true, true), (false, false)] {
        let mut network = Network::invited_by(Tab::playing("3x3k3:"));
        network.play("b2");
        network.send(HOST, Event::Settings(SettingsEvent::SetSound(has_sound)));
        if !is_shown {
            network.send(HOST, Event::BackToOwnGame);
        }
        let steps: [fn(&mut Network); 6] = [
            |network| _ = network.open_link(),
            |network| network[GUEST].send(Event::Live(LiveEvent::GiveName("Bo".into()))),
            |network| network[GUEST].play("a1"),
            |network| network[GUEST].send(Event::Action(Action::Undo)),
            |network| (0..2).for_each(|_| network[GUEST].send(Event::Live(LiveEvent::Resign))),
            |network| network[GUEST].send(Event::Action(Action::PlayAgain)),
        ];
        let heard = steps.map(|step| {
            network[HOST].heard.clear();
            step(&mut network);
            network.flow();
            assert!(is_shown || network[HOST].heard.iter().all(|&sound| sound == Sound::Chime));
            network[HOST].heard.len()
        });
        assert_eq!(heard, if has_sound { [1, 0, 1, 1, 1, 1] } else { [0; 6] }, "{is_shown}");
        assert_eq!(network[HOST].view().live.waiting, 1);
    }
}

#[test]
fn notifications_are_asked_for_only_on_request_and_tell_of_the_game() {
    for (answer, notifies) in [(JobResult::Done, true), (JobResult::Failed, false)] {
        let mut network = three_games();
        assert_eq!(network[HOST].list().notifies, None);
        network[HOST].storage.notifications = NotificationPermission::Missing;
        network.reload(HOST);
        network[1].play("a1");
        network.flow();
        let asking =
            |tab: &Tab| tab.waiting.iter().find(|(_, job)| **job == Job::AskToNotify).map(|(&it, _)| it);
        assert_eq!((asking(&network[HOST]), network[HOST].view().live.notification), (None, None));

        in_list(&mut network[HOST], GameListEvent::SetNotifies(true));
        let ticket = asking(&network[HOST]).unwrap();
        network[HOST].end(ticket, answer);
        assert_eq!(network[HOST].view().live.notification, None);
        network[2].play("a1");
        network.flow();
        let (list, told) = (network[HOST].list(), network[HOST].view().live.notification);
        assert_eq!((list.notifies, list.is_notifying_refused), (Some(notifies), !notifies));
        assert_eq!(
            told.map(|it| (it.game.friend, it.game.status, it.link)),
            notifies.then(|| (Some(given("Bo")), RowStatus::YourTurn, network[2].address.clone()))
        );
        network.reload(HOST);
        assert_eq!(network[HOST].list().notifies, Some(false), "the browser has taken its leave back");
    }
}

#[test]
fn a_removed_game_is_not_followed_and_comes_back_whole_by_the_list_or_its_link() {
    for by_link in [false, true] {
        let mut network = Network::playing("b2");
        network.send(HOST, Event::BackToOwnGame);
        let (key, other_tab) = (network[HOST].list().games[0].key, &mut network[HOST].second_tab());
        in_list(&mut network[HOST], GameListEvent::Remove(key));
        assert!(network[HOST].my_games_dialog().unwrap().live.games[0].is_removed);
        network[GUEST].play("a1");
        network.flow();
        other_tab.send(Event::Browser(BrowserEvent::StorageChanged));
        network.reload(HOST);
        let list = network[HOST].list();
        assert_eq!((keys(&list.games), keys(&list.removed)), (vec![], vec![key]));
        assert_eq!([network[HOST].waiting.len(), other_tab.waiting.len()], [0, 0]);

        if by_link {
            let link = network.link.clone();
            network[HOST].visit(&link[HOME.len()..]);
        } else {
            in_list(&mut network[HOST], GameListEvent::BringBack(key));
        }
        network.flow();
        assert_eq!(network[HOST].list().games[0].status, RowStatus::YourTurn);
    }
}

#[test]
fn unfinished_games_never_expire_however_old_or_many() {
    let mut network = Network::playing("b2");
    (0..70).for_each(|_| drop(network.invite()));
    days_later(&mut network[HOST], 3000);
    let list = network[HOST].list();
    assert_eq!((list.games.len(), list.invitations.len()), (1, 70));

    network[HOST].send(Event::BackToOwnGame);
    list.invitations.iter().for_each(|row| in_list(&mut network[HOST], GameListEvent::Remove(row.key)));
    assert_eq!(network[HOST].list().removed.len(), 50);
}

#[test]
fn a_finished_game_is_put_away_after_a_month_unless_the_relay_has_an_offer_of_another_round() {
    for wants_more in [false, true] {
        let mut network = Network::playing(STARTER_WINS);
        network.send(HOST, Event::BackToOwnGame);
        days_later(&mut network[HOST], 30);
        network.flow();
        assert_eq!(network[HOST].list().games[0].status, RowStatus::Won);
        network.go_offline(HOST);
        if wants_more {
            network.send(GUEST, Event::Action(Action::PlayAgain));
        }
        days_later(&mut network[HOST], 31);
        network.come_back(HOST);
        let list = network[HOST].list();
        assert_eq!([list.games.len(), list.removed.len()], if wants_more { [1, 0] } else { [0, 1] });
        assert_eq!(network.lines.contains_key(&HOST), wants_more);
    }
}

#[test]
fn the_oldest_game_can_be_brought_back_however_many_were_removed_before_it() {
    let mut network = Network::playing("b2");
    days_later(&mut network[HOST], 1);
    (0..55).for_each(|_| drop(network.invite()));
    let (host, mut other_tab) = (&mut network.tabs[HOST], Tab::first_visit(""));
    other_tab.storage.site.clone_from(&host.storage.site);
    host.send(Event::BackToOwnGame);
    other_tab.send(Event::Live(LiveEvent::Open(host.list().invitations[54].key)));
    host.list().invitations.iter().for_each(|row| in_list(host, GameListEvent::Remove(row.key)));
    let stored = [(); 2].map(|()| {
        [&mut other_tab, &mut *host].map(|tab| {
            tab.send(Event::Browser(BrowserEvent::StorageChanged));
            tab.stored("tictactoe.live")
        })
    });
    assert_eq!(stored[1][0], stored[1][1], "the two tabs keep undoing each other");

    days_later(host, 2);
    let key = host.list().games[0].key;
    in_list(host, GameListEvent::Remove(key));
    in_list(host, GameListEvent::BringBack(key));
    assert_eq!(keys(&host.list().games), [key]);
}

#[test]
fn the_open_game_goes_on_when_the_sites_data_is_cleared() {
    let mut network = Network::playing("b2 a1");
    network[HOST].storage.write(Scope::Site, "tictactoe.live", None);
    network.play("c3");
    network.reload(HOST);
    assert_eq!(network.plies(), [3, 3]);
}

#[test]
fn rounds_that_end_off_screen_are_each_kept_once_even_if_they_are_alike() {
    let mut network = three_games();
    let storage = TabStorage { site: network[HOST].storage.site.clone(), ..TabStorage::default() };
    network.tabs.push(Tab::open(storage, HOME));
    (1..=3).for_each(|friend| (0..2).for_each(|_| network[friend].send(Event::Live(LiveEvent::Resign))));
    network.send(3, Event::Action(Action::PlayAgain));
    assert_eq!((network[HOST].twin().recent().total, network[HOST].view().live.waiting), (3, 1));
    assert_eq!(row(&network[HOST], "Cy").news, Some(LiveNews::WantsNextRound(given("Cy"))));
}

#[test]
fn a_move_brings_back_a_game_that_was_removed_while_it_was_on_show() {
    let mut network = Network::playing("b2 a1");
    let key = network[HOST].list().games[0].key;
    in_list(&mut network[HOST], GameListEvent::Remove(key));
    network.send(HOST, Event::Dialog(DialogEvent::Cancel));
    network.play("c3 c1");
    assert_eq!(network[HOST].view().live.waiting, 1);
}

#[test]
fn a_guest_who_comes_back_to_the_site_is_not_asked_to_set_up_a_game() {
    let network = Network::playing("b2");
    let view = Tab::open(network[GUEST].storage.clone(), HOME).view();
    assert_eq!((view.dialog, view.live.waiting), (None, 1));
}

#[test]
fn a_backups_removed_games_do_not_push_out_the_devices_own() {
    let [mut device, other] = [0, 1].map(|days| {
        let mut network = Network { tabs: vec![Tab::playing("3x3k3:")], ..Network::default() };
        days_later(&mut network[HOST], days);
        (0..30).for_each(|_| drop(network.invite()));
        let mut tab = network.tabs.remove(HOST);
        tab.send(Event::BackToOwnGame);
        tab.list().invitations.iter().for_each(|row| in_list(&mut tab, GameListEvent::Remove(row.key)));
        tab
    });
    let own = keys(&device.list().removed);
    let (added, left_out) = (vec![(RecordName::LiveGames, 20)], vec![(RecordName::LiveGames, 10)]);
    assert_eq!(device.restore(&other.backup()), BackupOutcome::Restored { added, left_out, kept: vec![] });
    let kept = keys(&device.list().removed);
    assert!(own.iter().all(|key| kept.contains(key)));
}

#[test]
fn removing_one_of_two_equal_rounds_leaves_the_other() {
    let mut network = three_games();
    for friend in 1..=2 {
        network.send(friend, Event::Live(LiveEvent::GiveName("Di".into())));
        (0..2).for_each(|_| network.send(friend, Event::Live(LiveEvent::Resign)));
    }
    let games = network[HOST].recent().games;
    assert_eq!(games[0], games[1]);
    network[HOST].fill_in(DialogKind::MyGames, [DialogEvent::Recent(RecentEvent::Remove(games[0].clone()))]);
    assert_eq!(network[HOST].twin().recent().total, 1);
}
