//! One host plays up to three friends while the network does its worst. Watchers come and take seats, a seat gets a
//! second tab and a second device, and storage fails.

use std::collections::VecDeque;

use fastrand::Rng;
use hkdf::Hkdf;
use mqttbytes::v4::Packet;
use serde_json::Value;
use sha2::Sha256;
use tictactoe_board::Pick;
use tictactoe_controller::live::{Delivery, LiveEvent};
use tictactoe_controller::{Action, BrowserEvent, Event};
use tictactoe_game::{Cell, Position, Rules, Seat, Series, Side};

use super::network::{GUEST, HOST, Network};
use super::next_round::propose;
use crate::support::{HOME, Tab};

/// One for each combination of the choices in `Story::new`.
const STORIES: u64 = 36;
const STEPS: usize = 4000;

struct Move {
    link: String,
    round: u64,
    /// How many came before it.
    plies: usize,
    cell: Cell,
    /// Its player has been shown so, or the friend has replied to it.
    is_delivered: bool,
}

/// What has happened in all the stories, to show that they are not too tame.
#[derive(Debug, Default)]
struct Tally {
    delivered: usize,
    later_rounds: u64,
    other_boards: usize,
    undos: usize,
    seats_moved: usize,
    moves_replaced: usize,
}

struct Story {
    network: Network,
    random: Rng,
    links: Vec<String>,
    /// The seats that may move, get a second device and lose writes. A friend is the judge of which move was
    /// delivered, so where both seats are fragile the relay loses nothing.
    fragile: Vec<Seat>,
    has_undo: bool,
    /// Without those that a player has allowed to be taken back.
    moves: Vec<Move>,
    /// The links and rounds in which somebody has pressed Resign.
    resigned: Vec<(String, u64)>,
}

fn round(tab: &Tab) -> u64 {
    tab.view().score.map_or(0, |score| score.round)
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

impl Move {
    fn is_in(&self, position: &Position) -> bool {
        position.mark_at(self.cell) == Some(Side::after(self.plies))
    }

    /// Its round, as this tab's recent games have it.
    fn kept_by(&self, tab: &Tab) -> Option<Position> {
        let key = u128::from_str_radix(self.link.split_once('=').unwrap().1, 16).unwrap();
        let mut game = [0; 8];
        Hkdf::<Sha256>::new(None, &key.to_be_bytes()).expand(b"tictactoe rounds", &mut game).unwrap();
        let id = format!("{:016x}/{}", u64::from_be_bytes(game), self.round);
        let history: Value = serde_json::from_str(&tab.stored("tictactoe.history")?).unwrap();
        let kept = history["games"].as_array().unwrap().iter().find(|round| round["id"] == id)?;
        Some(Series::from_json(kept["save"].as_str().unwrap()).unwrap().game().position())
    }
}

impl Story {
    /// Tabs 1 and on are the friends, and then come those who open the last link too.
    fn new(seed: u64) -> Self {
        let (mut network, mut links) =
            (Network { tabs: vec![Tab::unnamed("3x3k3:")], ..Network::default() }, Vec::new());
        for _ in 0..=seed % 3 {
            links.push(network.invite());
            network.open_link();
        }
        network.link.clone_from(&links[0]);
        // It is a rival for the seat, and then a watcher.
        network.open_link();
        let mut random = Rng::with_seed(seed);
        if seed.is_multiple_of(2) {
            network.open_second_tab(random.usize(..2));
        }
        let fragile = [vec![Seat::Left], vec![Seat::Right], vec![Seat::Left, Seat::Right]]
            [(seed / 3 % 3) as usize]
            .clone();
        Self {
            network,
            random,
            links,
            fragile,
            has_undo: seed % 4 > 1,
            moves: Vec::new(),
            resigned: Vec::new(),
        }
    }

    fn fragile_tabs(&self) -> Vec<usize> {
        self.fragile.iter().map(|&seat| if seat == Seat::Left { HOST } else { GUEST }).collect()
    }

    fn let_player_act(&mut self, tab: usize, tally: &mut Tally) {
        let Self { network, random, .. } = self;
        network[tab].send(Event::Browser(BrowserEvent::StorageChanged));
        let (view, round, link) = (network[tab].view(), round(&network[tab]), network[tab].address.clone());
        let plies = view.board.position.plies();
        let Some(game) = view.live.game else {
            let own = [network[tab].list().games, network[tab].list().invitations].concat();
            return match random.choice(own) {
                Some(row) => network[tab].send(Event::Live(LiveEvent::Open(row.key))),
                None => network[tab].visit(&self.links[0][HOME.len()..]),
            };
        };
        match random.u8(..40) {
            0 if random.u8(..4) == 0 => {
                (0..2).for_each(|_| network[tab].send(Event::Live(LiveEvent::Resign)));
                self.resigned.push((link, round));
            }
            1 => network[tab]
                .send(Event::Live(LiveEvent::GiveName(["Ada", "Player 2"][random.usize(..2)].into()))),
            2 | 3 if !view.live.is_awaited && (tab == HOST || random.u8(..4) == 0) => {
                network[tab].send(Event::BackToOwnGame)
            }
            4 | 5 if network.seat(tab).is_none() => {
                let seat = network.offers(tab).into_iter().find(|seat| self.fragile.contains(seat));
                seat.into_iter().for_each(|seat| network[tab].send(Event::Live(LiveEvent::ContinueAs(seat))));
            }
            6..10 if self.has_undo => network[tab].send(Event::Action(Action::Undo)),
            10..26 if game.must_answer => {
                let allows = random.u8(..4) > 0;
                network[tab].send(Event::Live(LiveEvent::Answer { allows }));
                let kept = network[tab].plies();
                let is_undone = |made: &Move| {
                    (&made.link, made.round) == (&link, round) && (kept..plies).contains(&made.plies)
                };
                self.moves.retain(|made| !is_undone(made));
                tally.undos += usize::from(kept < plies);
            }
            _ if view.board.accepts_moves => {
                let cell = random.choice(Vec::from_iter(view.board.position.legal_moves())).unwrap();
                if self.fragile.len() == 1 {
                    self.note_delivered(tab);
                }
                self.network[tab].send(Event::Action(Action::Move(Pick::exact(cell))));
                self.moves.push(Move { link, round, plies, cell, is_delivered: false });
            }
            10..30 if game.can_accept => network[tab].send(Event::Live(LiveEvent::Accept)),
            30..36 if game.can_propose => propose(&mut network[tab], Rules::new(4, 3, 3).unwrap()),
            _ => network[tab].send(Event::Action(Action::PlayAgain)),
        }
    }

    fn take_step(&mut self, tally: &mut Tally) {
        let (tab, fragile_tabs) = (self.random.usize(..self.network.tabs.len()), self.fragile_tabs());
        let Self { network, random, .. } = self;
        let is_relay_lossy = self.fragile.len() == 1;
        match random.u16(..2000) {
            0..2 if is_relay_lossy => network.restart(),
            2..8 => network.reload(tab),
            8..14 => network.cut(tab),
            14..20 => {
                network.offline.insert(tab);
                network.cut(tab);
            }
            20..70 => drop(network.offline.remove(&tab)),
            70..85 => {
                random.choice(network.published.clone()).into_iter().for_each(|old| network.publish(old))
            }
            85..92 => drop(network.ring(tab)),
            92..105 => network[tab].send(Event::Browser(BrowserEvent::Woke)),
            105..125 if fragile_tabs.contains(&tab) => {
                network[tab].storage.site.borrow_mut().is_full = random.bool()
            }
            // The wait before another try is shorter than a heartbeat.
            125..250 if !network.lines.contains_key(&tab) => drop(network.ring(tab)),
            250..300 if is_relay_lossy => {
                if let Some(line) = network.lines.get_mut(&tab) {
                    disturb(if random.bool() { &mut line.to_relay } else { &mut line.to_tab }, random);
                }
            }
            300..700 => self.let_player_act(tab, tally),
            700..1100 => (0..3).for_each(|_| network.pass_to_relay(tab)),
            _ => (0..3).for_each(|_| network.pass_to_tab(tab)),
        }
        self.network.follow_tabs();
        if self.network.delivery(tab) == Some(Delivery::Delivered) {
            self.note_delivered(tab);
        }
    }

    /// It is the last move on this tab's board that has been.
    fn note_delivered(&mut self, tab: usize) {
        let (shown, position) = (&self.network[tab], self.network[tab].view().board.position);
        let last = (&shown.address, round(shown), position.plies(), position.last_move());
        for made in &mut self.moves {
            made.is_delivered |= (&made.link, made.round, made.plies + 1, Some(made.cell)) == last;
        }
    }

    fn tell(&mut self, tally: &mut Tally) {
        (0..STEPS / 4).for_each(|_| self.take_step(tally));
        self.fragile_tabs().into_iter().for_each(|tab| _ = self.network.open_second_device(tab));
        (STEPS / 4..STEPS).for_each(|_| self.take_step(tally));
    }

    /// Only the alarms, which would go off anyway, mend things.
    fn calm_down(&mut self) {
        let network = &mut self.network;
        network.offline.clear();
        network.tabs.iter().for_each(|tab| tab.storage.site.borrow_mut().is_full = false);
        for tab in (0..network.tabs.len()).cycle().take(6 * network.tabs.len()) {
            network.flow();
            network.ring(tab);
        }
        network.flow();
    }

    fn has_rival(&self, made: &Move) -> bool {
        let turn = |made: &Move| (made.link.clone(), made.round, made.plies);
        self.moves.iter().any(|other| turn(other) == turn(made) && other.cell != made.cell)
            || self.resigned.contains(&(made.link.clone(), made.round))
    }

    fn check(&mut self, seed: u64, tally: &mut Tally) {
        for link in &self.links {
            // Each is opened in a world of its own, so what it shows has come while it was on some other screen.
            let followers = self.network.tabs.iter().filter_map(|tab| {
                let (list, mut twin) = (tab.list(), tab.twin());
                let is_listed = [list.games, list.invitations]
                    .concat()
                    .iter()
                    .any(|row| link.ends_with(&row.key.to_string()));
                twin.visit(&link[HOME.len()..]);
                (is_listed || tab.address == *link).then_some(twin)
            });
            let followers = Vec::from_iter(followers);
            let shown = |tab: &Tab| {
                (tab.view().board.position, tab.view().score, tab.view().controls.has_round_end_buttons)
            };
            assert!(followers.len() >= 2 && followers[0].view().score.is_some(), "story {seed}");
            followers.iter().for_each(|tab| assert_eq!(shown(tab), shown(&followers[0]), "story {seed}"));

            let (last_round, position) = (round(&followers[0]), followers[0].view().board.position);
            for made in self.moves.iter().filter(|made| made.link == *link && made.is_delivered) {
                let mut copies = Vec::from_iter(self.network.tabs.iter().filter_map(|tab| made.kept_by(tab)));
                if made.round == last_round {
                    copies = vec![position.clone()];
                }
                // Where both seats are fragile, each may have lost its copy of a round that is over, or heard a
                // different move or a resignation for one turn on each of its devices.
                let is_kept = copies.iter().any(|copy| made.is_in(copy))
                    || self.fragile.len() == 2 && (copies.is_empty() || self.has_rival(made));
                assert!(is_kept, "story {seed}, round {}, {}", made.round, made.cell);
                tally.delivered += 1;
            }
            let is_replaced =
                |made: &&Move| (&made.link, made.round) == (link, last_round) && !made.is_in(&position);
            tally.moves_replaced += self.moves.iter().filter(is_replaced).count();
            tally.later_rounds += last_round - 1;
            tally.other_boards += usize::from(position.rules() != Rules::CLASSIC);
            let stored = followers[0].stored("tictactoe.live").unwrap();
            tally.seats_moved += usize::from(*link == self.links[0] && stored.contains("allowed"));
        }
    }
}

#[test]
fn slow_they_always_converge_and_no_move_that_was_delivered_is_lost() {
    let mut tally = Tally::default();
    for seed in 0..STORIES {
        // The tabs' secrets begin afresh in each thread, so that a story can be run alone.
        std::thread::scope(|scope| {
            scope.spawn(|| {
                let mut story = Story::new(seed);
                story.tell(&mut tally);
                story.calm_down();
                story.check(seed, &mut tally);
            });
        });
    }
    println!("{tally:?}");
    let Tally { delivered, later_rounds, other_boards, undos, seats_moved, moves_replaced } = tally;
    assert!(
        delivered > 500
            && later_rounds > 100
            && [other_boards, undos, seats_moved, moves_replaced].iter().all(|&count| count > 10),
        "the stories are too tame to prove anything"
    );
}
