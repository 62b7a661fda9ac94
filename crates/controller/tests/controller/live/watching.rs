//! Later visitors, and seats that move to another browser.

use tictactoe_controller::live::{CardTag, LiveEvent, LiveNews, RowStatus};
use tictactoe_controller::{Action, Denial, Event, Notice, PlayerName, Problem};
use tictactoe_game::{Seat, StockName};

use super::network::{GUEST, HOST, Network};
use crate::support::{REVIEW, STARTER_WINS, Tab, cell, given};

const VISITOR: usize = 2;
const PLAYER_2: PlayerName = PlayerName::Stock(StockName::Player(Seat::Right));

fn watched(cells: &str) -> Network {
    let mut network = Network::playing(cells);
    network.open_link();
    network.flow();
    network
}

fn continue_as(network: &mut Network, tab: usize, seat: Seat) {
    assert!(network.offers(tab).contains(&seat));
    network.send(tab, Event::Live(LiveEvent::ContinueAs(seat)));
}

#[test]
fn a_later_visitor_watches_reviews_between_rounds_and_changes_nothing() {
    let mut network = watched("a1 a2");
    let (retained, before) = (network.retained.clone(), network[HOST].view());
    for event in [
        Event::Action(Action::Undo),
        Event::Live(LiveEvent::Resign),
        Event::Live(LiveEvent::Resign),
        Event::Live(LiveEvent::GiveName("Eve".into())),
        Event::Live(LiveEvent::ContinueAs(Seat::Right)),
        Event::Analysis(REVIEW),
    ] {
        network.send(VISITOR, event);
    }
    network[VISITOR].play("c3");
    network.flow();
    assert_eq!(network[VISITOR].problem(), Some(Problem::Denial(Denial::NoSeat)));
    assert_eq!((network.offers(VISITOR), network[VISITOR].view().analysis.review), (vec![], None));
    assert_eq!((network[HOST].view(), network.retained.len()), (before, retained.len()));

    network.play("b1 b2 c1");
    let view = network[VISITOR].view();
    assert_eq!(
        (network[VISITOR].score(), view.consolation(), view.controls.has_play_again),
        ([1, 0, 0], None, false)
    );
    network.send(VISITOR, Event::Analysis(REVIEW));
    assert!(network[VISITOR].view().analysis.review.is_some());
    network.send(VISITOR, Event::BackToOwnGame);
    assert_eq!((network[VISITOR].list().games, network[VISITOR].waiting.len()), (vec![], 0));
    assert_eq!(network[VISITOR].recent().total, 0);
}

#[test]
fn a_seat_is_offered_only_once_its_player_has_been_away_for_a_moment() {
    let mut network = watched("b2");
    network.go_offline(GUEST);
    assert!(!network[VISITOR].view().live.game.unwrap().cards[Seat::Right].offers_seat);
    assert_eq!(network.offers(VISITOR), [Seat::Right]);
    network.come_back(GUEST);
    assert_eq!(network.offers(VISITOR), []);
    network.go_offline(HOST);
    network.go_offline(VISITOR);
    assert_eq!(network.offers(VISITOR), []);
}

#[test]
fn a_crowd_of_watchers_does_not_make_a_player_seem_away() {
    let mut network = Network::playing("b2");
    network.send(HOST, Event::Action(Action::Undo));
    for _ in 0..40 {
        let watcher = network.open_link();
        network.flow();
        network.go_offline(watcher);
    }
    assert_eq!([HOST, GUEST].map(|tab| network.friend_tag(tab)), [Some(CardTag::Here); 2]);
}

#[test]
fn a_guests_seat_that_has_never_moved_is_taken_at_once_with_or_without_the_host() {
    for is_host_there in [true, false] {
        let mut network = Network::invited_by(Tab::playing("3x3k3:"));
        network.play("b2");
        if !is_host_there {
            network.go_offline(HOST);
        }
        network.open_link();
        network.flow();
        network.go_offline(GUEST);
        network.open_link();
        network.flow();
        continue_as(&mut network, VISITOR, Seat::Right);
        network[VISITOR].play("a1");
        // The old browser does not know yet.
        network[GUEST].play("c3");
        network.come_back(GUEST);
        network.come_back(HOST);
        assert_eq!((network[GUEST].live_news(), network.seat(GUEST)), (Some(LiveNews::SeatMoved), None));
        assert_eq!(network.friend_tag(HOST), Some(CardTag::Here));
        let board = network[VISITOR].view().board.position;
        assert_eq!([HOST, GUEST].map(|tab| network[tab].view().board.position), [board.clone(), board]);
        assert_eq!(network[HOST].view().board.position.last_move(), Some(cell("a1")));
    }
}

#[test]
fn any_other_seat_moves_only_if_the_other_player_allows_it() {
    for (seat, old, other, cells) in [(Seat::Right, GUEST, HOST, "b2 a1 c3"), (Seat::Left, HOST, GUEST, "")] {
        let mut network = watched(cells);
        let (name, others_name) =
            if old == HOST { (given("Mark"), PLAYER_2) } else { (PLAYER_2, given("Mark")) };
        network.send(old, Event::BackToOwnGame);
        for allows in [false, true] {
            continue_as(&mut network, VISITOR, seat);
            assert_eq!(
                [network[VISITOR].live_news(), network[other].live_news()],
                [
                    Some(LiveNews::AskedForSeat(others_name.clone())),
                    Some(LiveNews::AsksForSeat(name.clone()))
                ]
            );
            assert_eq!((network.seat(VISITOR), network.offers(VISITOR)), (None, vec![]));
            network.send(other, Event::Live(LiveEvent::Answer { allows }));
            assert_eq!(
                network[VISITOR].live_news() == Some(LiveNews::RefusedSeat(others_name.clone())),
                !allows
            );
        }
        assert_eq!((network.seat(VISITOR), network.friend_tag(other)), (Some(seat), Some(CardTag::Here)));
        assert_eq!(
            (network[old].problem(), network[old].list().games[0].status, network[old].view().live.waiting),
            (Some(Problem::Notice(Notice::SeatMoved)), RowStatus::Watching, 0)
        );
        network[VISITOR].play("c1");
        network.flow();
        assert!(network[other].view().board.accepts_moves);
    }
}

#[test]
fn a_request_waits_for_a_player_who_is_away_and_the_seat_can_move_back() {
    let mut network = watched(STARTER_WINS);
    [HOST, GUEST].into_iter().for_each(|tab| network.go_offline(tab));
    continue_as(&mut network, VISITOR, Seat::Right);
    network.send(VISITOR, Event::BackToOwnGame);
    network.go_offline(VISITOR);
    network.come_back(HOST);
    assert_eq!(network[HOST].view().live.waiting, 1);
    network.send(HOST, Event::Live(LiveEvent::Answer { allows: true }));
    network.reload(VISITOR);
    network.come_back(VISITOR);
    assert_eq!(network[VISITOR].list().games[0].status, RowStatus::Lost);

    network.come_back(GUEST);
    continue_as(&mut network, GUEST, Seat::Right);
    network.send(HOST, Event::Live(LiveEvent::Answer { allows: true }));
    assert_eq!(
        (network.seat(GUEST), network[VISITOR].list().games[0].status),
        (Some(Seat::Right), RowStatus::Watching)
    );
}

#[test]
fn a_request_for_the_seat_waits_behind_one_for_undo_and_brings_the_name_with_it() {
    let mut network = watched("b2 a1");
    network.send(GUEST, Event::Live(LiveEvent::GiveName("Bo".into())));
    network.send(GUEST, Event::Action(Action::Undo));
    network.go_offline(GUEST);
    continue_as(&mut network, VISITOR, Seat::Right);
    for (question, seat) in
        [(LiveNews::AsksToUndo(given("Bo")), None), (LiveNews::AsksForSeat(given("Bo")), Some(Seat::Right))]
    {
        assert_eq!(network[HOST].live_news(), Some(question));
        network.send(HOST, Event::Live(LiveEvent::Answer { allows: true }));
        assert_eq!((network[HOST].plies(), network.seat(VISITOR)), (1, seat));
    }
    network.send(VISITOR, Event::BackToOwnGame);
    network.send(VISITOR, Event::Live(LiveEvent::Invite));
    assert_eq!(network[VISITOR].names()[0], given("Bo"));
}
