//! An MQTT broker and the lines to it. A packet moves only when a test moves it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use bytes::BytesMut;
use mqttbytes::QoS;
use mqttbytes::v4::{self, ConnAck, ConnectReturnCode, Packet, Publish, SubAck, SubscribeReasonCode};
use tictactoe_controller::live::{
    CardTag, Connectivity, Delivery, InvitationAge, InvitationEvent, LiveEvent,
};
use tictactoe_controller::{BrowserEvent, CardState, DialogEvent, Event, Job, JobResult, Ticket};
use tictactoe_game::Seat;

use crate::support::{HOME, Tab, TabStorage};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct Line {
    ticket: Ticket,
    will: Option<Publish>,
    filters: BTreeSet<String>,
    pub to_relay: VecDeque<Packet>,
    pub to_tab: VecDeque<Packet>,
}

#[derive(Default)]
pub struct Network {
    pub tabs: Vec<Tab>,
    pub link: String,
    pub lines: BTreeMap<usize, Line>,
    pub retained: BTreeMap<String, Publish>,
    /// Everything that the relay has ever passed on.
    pub published: Vec<Publish>,
    /// The tabs that cannot reach it.
    pub offline: BTreeSet<usize>,
}

impl Index<usize> for Network {
    type Output = Tab;

    fn index(&self, tab: usize) -> &Tab {
        &self.tabs[tab]
    }
}

impl IndexMut<usize> for Network {
    fn index_mut(&mut self, tab: usize) -> &mut Tab {
        &mut self.tabs[tab]
    }
}

impl Network {
    /// Nothing has reached the relay yet.
    pub fn invited_by(host: Tab) -> Self {
        let mut network = Self { tabs: vec![host], ..Self::default() };
        network.invite();
        network
    }

    /// The host makes a new invitation, which becomes the link.
    pub fn invite(&mut self) -> String {
        let host = &mut self[HOST];
        if host.view().live.game.is_some() {
            host.send(Event::BackToOwnGame);
        }
        host.send(Event::Live(LiveEvent::Invite));
        if host.invitation().unwrap().age == InvitationAge::Pending {
            host.send(Event::Dialog(DialogEvent::Invitation(InvitationEvent::New)));
        }
        let link = host.invitation().unwrap().link;
        host.send(Event::Dialog(DialogEvent::Cancel));
        self.link.clone_from(&link);
        link
    }

    /// A new browser that has restored the backup of `tab`, and has opened the link.
    pub fn open_second_device(&mut self, tab: usize) -> usize {
        let mut device = Tab::first_visit("");
        device.restore(&self[tab].backup());
        device.visit(&self.link[HOME.len()..]);
        self.tabs.push(device);
        self.tabs.len() - 1
    }

    /// The seats that a watcher is offered, once they have waited for the players to answer.
    pub fn offers(&mut self, tab: usize) -> Vec<Seat> {
        let wait =
            self[tab].waiting.iter().find(|(_, job)| matches!(job, Job::Pause(_))).map(|(&ticket, _)| ticket);
        wait.into_iter().for_each(|ticket| self[tab].finish(ticket));
        let game = self[tab].view().live.game;
        let is_offered = |&seat: &Seat| game.as_ref().is_some_and(|game| game.cards[seat].offers_seat);
        [Seat::Left, Seat::Right].into_iter().filter(is_offered).collect()
    }

    /// Mark and an unnamed guest, both connected, after these moves.
    pub fn playing(cells: &str) -> Self {
        let mut network = Self::invited_by(Tab::playing("3x3k3:"));
        network.open_link();
        network.flow();
        network.play(cells);
        network
    }

    /// In a browser of its own.
    pub fn open_link(&mut self) -> usize {
        self.tabs.push(Tab::open(TabStorage::default(), &self.link));
        self.tabs.len() - 1
    }

    /// In the same browser as `tab`.
    pub fn open_second_tab(&mut self, tab: usize) -> usize {
        let storage = TabStorage { site: Rc::clone(&self[tab].storage.site), ..TabStorage::default() };
        self.tabs.push(Tab::open(storage, &self.link));
        self.tabs.len() - 1
    }

    /// Each move is made by whichever of the first two tabs has the turn.
    pub fn play(&mut self, cells: &str) {
        for cell in cells.split_whitespace() {
            let mover = if self[HOST].view().board.accepts_moves { HOST } else { GUEST };
            self[mover].play(cell);
            self.flow();
        }
    }

    pub fn send(&mut self, tab: usize, event: Event) {
        self[tab].send(event);
        self.flow();
    }

    /// Moves packets, in order, until there are none.
    pub fn flow(&mut self) {
        for _ in 0..10_000 {
            self.follow_tabs();
            let busy =
                self.lines.iter().find(|(_, line)| !line.to_relay.is_empty() || !line.to_tab.is_empty());
            let Some((&tab, _)) = busy else { return };
            self.pass_to_relay(tab);
            self.pass_to_tab(tab);
        }
        panic!("the tabs never stop talking");
    }

    /// Opens and closes lines as the tabs' jobs say, and takes up what they have sent.
    pub fn follow_tabs(&mut self) {
        for tab in 0..self.tabs.len() {
            let mut sent = BytesMut::from(&std::mem::take(&mut self[tab].sent)[..]);
            let socket = self[tab].waiting.iter().find_map(|(&ticket, job)| match job {
                Job::Connect(greeting) => Some((ticket, greeting.clone())),
                _ => None,
            });
            if self.lines.get(&tab).map(|line| line.ticket) != socket.as_ref().map(|socket| socket.0) {
                self.close_line(tab);
                let Some((ticket, greeting)) = socket else { continue };
                if self.offline.contains(&tab) {
                    self[tab].end(ticket, JobResult::Failed);
                    continue;
                }
                let (filters, to_relay, to_tab) = Default::default();
                self.lines.insert(tab, Line { ticket, will: None, filters, to_relay, to_tab });
                sent = BytesMut::from(&greeting[..]);
            }
            if let Some(line) = self.lines.get_mut(&tab) {
                line.to_relay.extend(std::iter::from_fn(|| v4::read(&mut sent, usize::MAX).ok()));
            }
        }
    }

    pub fn pass_to_relay(&mut self, tab: usize) {
        let Some(line) = self.lines.get_mut(&tab) else { return };
        match line.to_relay.pop_front() {
            Some(Packet::Connect(connect)) => {
                line.will =
                    connect.last_will.map(|will| Publish::from_bytes(will.topic, will.qos, will.message));
                line.to_tab.push_back(Packet::ConnAck(ConnAck::new(ConnectReturnCode::Success, false)));
            }
            Some(Packet::Subscribe(subscribe)) => {
                let granted = vec![SubscribeReasonCode::Success(QoS::AtMostOnce)];
                line.to_tab.push_back(Packet::SubAck(SubAck::new(subscribe.pkid, granted)));
                let filter = &subscribe.filters[0].path;
                line.filters.insert(filter.clone());
                let held = self.retained.values().filter(|held| mqttbytes::matches(&held.topic, filter));
                line.to_tab.extend(held.cloned().map(Packet::Publish));
            }
            Some(Packet::Publish(publish)) => self.publish(publish),
            other => assert_eq!(other, None),
        }
    }

    /// It arrives in two pieces.
    pub fn pass_to_tab(&mut self, tab: usize) {
        let Some(line) = self.lines.get_mut(&tab) else { return };
        let (ticket, mut bytes) = (line.ticket, BytesMut::new());
        match line.to_tab.pop_front() {
            Some(Packet::ConnAck(packet)) => packet.write(&mut bytes).unwrap(),
            Some(Packet::SubAck(packet)) => packet.write(&mut bytes).unwrap(),
            Some(Packet::Publish(packet)) => packet.write(&mut bytes).unwrap(),
            _ => return,
        };
        let (first, rest) = bytes.split_at(bytes.len() / 3);
        self.receive(tab, ticket, first);
        self.receive(tab, ticket, rest);
    }

    pub fn pass_raw(&mut self, tab: usize, bytes: &[u8]) {
        self.receive(tab, self.lines[&tab].ticket, bytes);
    }

    pub fn publish(&mut self, publish: Publish) {
        if publish.retain {
            self.retained.insert(publish.topic.clone(), publish.clone());
        }
        let publish = Publish { retain: false, ..publish };
        for line in self.lines.values_mut() {
            if line.filters.iter().any(|filter| mqttbytes::matches(&publish.topic, filter)) {
                line.to_tab.push_back(Packet::Publish(publish.clone()));
            }
        }
        self.published.push(publish);
    }

    /// Both ends notice.
    pub fn cut(&mut self, tab: usize) {
        self.follow_tabs();
        if let Some(ticket) = self.lines.get(&tab).map(|line| line.ticket) {
            self.close_line(tab);
            self[tab].end(ticket, JobResult::Failed);
        }
    }

    pub fn go_offline(&mut self, tab: usize) {
        self.offline.insert(tab);
        self.cut(tab);
        self.flow();
    }

    pub fn come_back(&mut self, tab: usize) {
        self.offline.remove(&tab);
        self.send(tab, Event::Browser(BrowserEvent::Woke));
    }

    pub fn reload(&mut self, tab: usize) {
        self.close_line(tab);
        self[tab].reload();
    }

    /// The relay forgets everything.
    pub fn restart(&mut self) {
        self.lines.values_mut().for_each(|line| line.will = None);
        (0..self.tabs.len()).for_each(|tab| self.cut(tab));
        self.retained.clear();
    }

    /// Lets the tab's alarm go off, and says how long it was set for.
    pub fn ring(&mut self, tab: usize) -> Option<std::time::Duration> {
        let alarms = self[tab].waiting.iter();
        let (ticket, wait) = alarms
            .filter_map(
                |(&ticket, job)| if let Job::Alarm(wait) = job { Some((ticket, *wait)) } else { None },
            )
            .next()?;
        self[tab].end(ticket, JobResult::Done);
        Some(wait)
    }

    pub fn seat(&self, tab: usize) -> Option<Seat> {
        let cards = self[tab].view().live.game?.cards;
        [Seat::Left, Seat::Right].into_iter().find(|&seat| cards[seat].tag == Some(CardTag::You))
    }

    pub fn own_card(&self, tab: usize) -> Option<CardState> {
        self[tab].view().cards[self.seat(tab)?].state
    }

    pub fn delivery(&self, tab: usize) -> Option<Delivery> {
        self[tab].view().live.game?.cards[self.seat(tab)?].delivery
    }

    pub fn friend_tag(&self, tab: usize) -> Option<CardTag> {
        self[tab].view().live.game?.cards[!self.seat(tab)?].tag
    }

    pub fn connectivity(&self, tab: usize) -> Connectivity {
        self[tab].view().live.game.unwrap().connectivity
    }

    pub fn plies(&self) -> [usize; 2] {
        [HOST, GUEST].map(|tab| self[tab].plies())
    }

    fn receive(&mut self, tab: usize, ticket: Ticket, bytes: &[u8]) {
        self[tab].send(Event::Browser(BrowserEvent::Received(ticket, bytes.to_vec())));
    }

    fn close_line(&mut self, tab: usize) {
        if let Some(will) = self.lines.remove(&tab).and_then(|line| line.will) {
            self.publish(will);
        }
    }
}
