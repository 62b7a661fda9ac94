//! Two or three browsers, one of which may have a second tab, play on while the network does its worst.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use fastrand::Rng;
use mqttbytes::v4::Packet;
use tictactoe_board::Pick;
use tictactoe_controller::live::{CardTag, Delivery, LiveEvent, LiveStatus};
use tictactoe_controller::{Action, BrowserEvent, DialogEvent, DialogKind, Event};
use tictactoe_game::{Cell, Position, Seat, Side};

use super::network::{HOST, Network};
use crate::support::Tab;

const STORIES: u64 = 60;
const STEPS: usize = 1500;

struct Move {
    browser: usize,
    round: u64,
    /// How many came before it.
    plies: usize,
    cell: Cell,
    was_shown_delivered: bool,
}

#[derive(Default)]
struct Ledger {
    /// Without those that a player has allowed to be taken back.
    moves: Vec<Move>,
    undos: usize,
}

fn round(tab: &Tab) -> u64 {
    tab.view().score.map_or(0, |score| score.round)
}

/// The first tab that shares this one's storage.
fn browser(network: &Network, tab: usize) -> usize {
    (0..tab)
        .find(|&other| Rc::ptr_eq(&network[other].storage.site, &network[tab].storage.site))
        .unwrap_or(tab)
}

/// Loses, repeats or brings forward one of the messages on their way.
fn disturb(queue: &mut VecDeque<Packet>, random: &mut Rng) {
    let is_message = |packet: &Packet| matches!(packet, Packet::Publish(_));
    let Some(index) = random.choice(0..queue.len()).filter(|_| queue.iter().all(is_message)) else { return };
    match random.u8(..3) {
        0 => drop(queue.remove(index)),
        1 => queue.push_back(queue[index].clone()),
        _ => queue.swap(0, index),
    }
}

fn let_player_act(network: &mut Network, tab: usize, has_undo: bool, random: &mut Rng, ledger: &mut Ledger) {
    network[tab].send(Event::Browser(BrowserEvent::StorageChanged));
    let (view, round) = (network[tab].view(), round(&network[tab]));
    let plies = view.board.position.plies();
    match random.u8(..40) {
        0 if random.u8(..4) == 0 => (0..2).for_each(|_| network[tab].send(Event::Live(LiveEvent::Resign))),
        1 => {
            if let Some(seat) = network.seat(tab) {
                network[tab].name(DialogKind::Rename(seat), ["Ada", "Bo", "Player 2"][random.usize(..3)]);
                network[tab].send(Event::Dialog(DialogEvent::Cancel));
            }
        }
        2..8 if has_undo => network[tab].send(Event::Action(Action::Undo)),
        8..24 if network[tab].must_answer() => {
            let allows = random.u8(..4) > 0;
            network[tab].send(Event::Live(LiveEvent::Answer { allows }));
            if allows {
                let is_askers_turn = !view.board.accepts_moves;
                let kept = plies - 1 - usize::from(is_askers_turn);
                ledger.moves.retain(|made| made.round != round || !(kept..plies).contains(&made.plies));
                ledger.undos += 1;
            }
        }
        _ if view.board.accepts_moves => {
            let cell = random.choice(Vec::from_iter(view.board.position.legal_moves())).unwrap();
            network[tab].send(Event::Action(Action::Move(Pick::exact(cell))));
            ledger.moves.push(Move {
                browser: browser(network, tab),
                round,
                plies,
                cell,
                was_shown_delivered: false,
            });
        }
        _ => network[tab].send(Event::Action(Action::PlayAgain)),
    }
}

fn tell_story(seed: u64) -> (Network, Ledger) {
    let (mut random, mut ledger) = (Rng::with_seed(seed), Ledger::default());
    let mut network = Network::invited_by(Tab::unnamed("3x3k3:"));
    for _ in 0..=seed % 2 {
        network.open_link();
    }
    if seed.is_multiple_of(3) {
        network.open_second_tab(random.usize(..2));
    }
    for _ in 0..STEPS {
        let tab = random.usize(..network.tabs.len());
        match random.u16(..1000) {
            0..2 => network.restart(),
            2..6 => network.reload(tab),
            6..10 => network.cut(tab),
            10..13 => drop(network.offline.insert(tab)),
            13..35 => drop(network.offline.remove(&tab)),
            35..45 => {
                random.choice(network.published.clone()).into_iter().for_each(|old| network.publish(old))
            }
            45..50 => drop(network.ring(tab)),
            50..60 => network[tab].send(Event::Browser(BrowserEvent::Woke)),
            60..110 => {
                // The wait before another try is shorter than a heartbeat.
                if !network.lines.contains_key(&tab) {
                    network.ring(tab);
                }
            }
            110..200 => {
                if let Some(line) = network.lines.get_mut(&tab) {
                    disturb(if random.bool() { &mut line.to_relay } else { &mut line.to_tab }, &mut random);
                }
            }
            200..350 => let_player_act(&mut network, tab, seed % 4 > 1, &mut random, &mut ledger),
            350..550 => network.pass_to_relay(tab),
            _ => network.pass_to_tab(tab),
        }
        network.follow_tabs();
        if network.delivery(tab) == Some(Delivery::Delivered) {
            let round = round(&network[tab]);
            let own = ledger
                .moves
                .iter_mut()
                .filter(|made| (made.browser, made.round) == (browser(&network, tab), round));
            own.for_each(|made| made.was_shown_delivered = true);
        }
    }
    (network, ledger)
}

/// The last position of each round, as this tab has it.
fn rounds(tab: &Tab) -> BTreeMap<u64, Position> {
    let finished = tab
        .twin()
        .recent()
        .games
        .into_iter()
        .map(|game| (game.series.round(), game.series.game().position()));
    finished.chain([(round(tab), tab.view().board.position)]).collect()
}

#[test]
fn slow_they_always_converge_and_no_move_that_was_delivered_is_lost() {
    let (mut delivered, mut later_rounds, mut undos) = (0, 0, 0);
    for seed in 0..STORIES {
        let (mut network, ledger) = tell_story(seed);
        // Only the alarms, which would go off anyway, mend things.
        network.offline.clear();
        for tab in (0..network.tabs.len()).cycle().take(12) {
            network.flow();
            network.ring(tab);
        }
        network.flow();

        let guests = Vec::from_iter((1..network.tabs.len()).filter(|&tab| browser(&network, tab) == tab));
        let seated =
            Vec::from_iter(guests.iter().copied().filter(|&tab| network.seat(tab) == Some(Seat::Right)));
        let [guest] = seated[..] else { panic!("story {seed} seats {seated:?}") };
        for outsider in guests.into_iter().filter(|&tab| tab != guest) {
            assert_eq!(network[outsider].live_status(), LiveStatus::Full, "story {seed}");
        }
        let shown = |tab: usize| {
            let view = network[tab].view();
            (view.board.position, view.score, view.controls.has_round_end_buttons, network.friend_tag(tab))
        };
        for tab in (1..network.tabs.len()).filter(|&tab| network.seat(tab).is_some()) {
            assert_eq!(shown(HOST), shown(tab), "story {seed}");
        }
        assert_eq!(network.friend_tag(HOST), Some(CardTag::Here), "story {seed}");

        let kept = BTreeMap::from([HOST, guest].map(|tab| (tab, rounds(&network[tab]))));
        for made in &ledger.moves {
            let is_seated = [HOST, guest].contains(&made.browser);
            assert!(is_seated || !made.was_shown_delivered, "story {seed}");
            if is_seated {
                let holds =
                    |tab: usize| kept[&tab][&made.round].mark_at(made.cell) == Some(Side::after(made.plies));
                // A friend who had resigned, and pressed "Play again", may never see a move that crossed that.
                let is_kept =
                    if made.was_shown_delivered { holds(HOST) && holds(guest) } else { holds(made.browser) };
                assert!(is_kept, "story {seed}, round {}, {}", made.round, made.cell);
                delivered += usize::from(made.was_shown_delivered);
            }
        }
        later_rounds += round(&network[HOST]) - 1;
        undos += ledger.undos;
    }
    println!("{delivered} moves delivered, {later_rounds} rounds begun, {undos} Undos allowed");
    assert!(delivered > 300 && later_rounds > 60 && undos > 20, "the stories are too tame to prove anything");
}
