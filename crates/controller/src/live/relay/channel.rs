//! One game within a session: its subscription, the messages that are due in it, and who else is there.
//!
//! A device hears its own messages. That echo shows that the connection works and, the first time, that all
//! which the relay had retained has come. No table is sent before then, since it might write over a later one.
//! A node of a cluster can learn of a retained message late, so a device that is alone in a game subscribes again
//! at each heartbeat.

use mqttbytes::v4::Publish;

use super::envelope::{Intent, Message, Stamp, Unopened};
use super::packets;
use super::presence::Presence;
use crate::live::secrets::{Device, Key};
use crate::live::table::Table;

/// A game, and who this browser is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::live) struct Participant {
    pub(in crate::live) key: Key,
    pub(in crate::live) device: Device,
}

pub(in crate::live) enum Incoming {
    /// That device's copy of the game.
    Table(Device, Box<Table>),
    /// A message in a later version of the protocol.
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Subscribing,
    Refused,
    CatchingUp,
    Ready,
}

#[derive(Clone, Debug)]
pub(super) struct Channel {
    pub(super) participant: Participant,
    pub(super) is_shown: bool,
    /// The game's topic, and a slash. Each device has a topic under it, so that none writes over another's.
    prefix: String,
    /// The identifier of its SUBSCRIBE packet.
    packet_id: u16,
    stage: Stage,
    /// That of the last message sent.
    stamp: Stamp,
    /// The latest table that the relay is known to have been given, by anyone.
    published: Option<Table>,
    /// What the last message said of the player.
    was_away: bool,
    /// A message has to go, whether or not the table has changed.
    due: Option<Intent>,
    awaits_echo: bool,
    pub(super) presence: Presence,
}

impl Channel {
    pub(super) fn new(participant: Participant, is_shown: bool, session: u64, packet_id: u16) -> Self {
        Self {
            participant,
            is_shown,
            prefix: format!("{}/", participant.key.topic()),
            packet_id,
            stage: Stage::Subscribing,
            stamp: Stamp { session, count: 0 },
            published: None,
            was_away: true,
            due: Some(Intent::Ask),
            awaits_echo: true,
            presence: Presence::default(),
        }
    }

    /// The session's will, if this is the game on show.
    pub(super) fn will(&self) -> Option<(String, Vec<u8>)> {
        // With the highest count, so that nothing of this session's can follow it.
        let stamp = Stamp { count: u32::MAX, ..self.stamp };
        let leave = Message::new(self.participant.device, Intent::Leave, true, None);
        self.is_shown.then(|| (self.own_topic(), leave.seal(self.participant.key, stamp)))
    }

    pub(super) fn subscription(&self) -> Vec<u8> {
        packets::subscribe(format!("{}+", self.prefix), self.packet_id)
    }

    pub(super) fn note_subscribed(&mut self, packet_id: u16, is_granted: bool) {
        if packet_id == self.packet_id && self.stage == Stage::Subscribing {
            self.stage = if is_granted { Stage::CatchingUp } else { Stage::Refused };
            self.awaits_echo = is_granted;
        }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.stage == Stage::Ready
    }

    pub(super) fn is_refused(&self) -> bool {
        self.stage == Stage::Refused
    }

    pub(super) fn is_catching_up(&self) -> bool {
        self.stage == Stage::CatchingUp
    }

    pub(super) const fn awaits_echo(&self) -> bool {
        self.awaits_echo
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.awaits_echo || self.presence.awaits_answer()
    }

    pub(super) const fn ask(&mut self) {
        self.due = Some(Intent::Ask);
    }

    /// Subscribing again makes the relay repeat its retained messages (MQTT 3.1.1, section 3.8.4). There is no need
    /// while another device is online, since that one answers with its table.
    pub(super) fn resubscription(&self) -> Option<Vec<u8>> {
        (self.is_ready() && !self.presence.has_other_than(self.participant.device))
            .then(|| self.subscription())
    }

    pub(super) fn note_held(&mut self, table: &Table) {
        self.published = Some(table.clone());
    }

    /// A packet, if a message is due or, with the intent `on_change`, if there is news. A device that only watches
    /// has no `table` to give, and only ever asks.
    pub(super) fn publish(&mut self, table: Option<&Table>, on_change: Intent) -> Option<(Intent, Vec<u8>)> {
        let is_away =
            !self.is_shown || table.is_none_or(|table| table.seat_of(self.participant.device).is_none());
        let table = table.filter(|_| self.is_ready());
        let intent = match (self.stage, table) {
            (Stage::Subscribing | Stage::Refused, _) => None,
            (_, None) => self.due.filter(|&due| due == Intent::Ask),
            (_, Some(_)) => {
                let has_news = self.published.as_ref() != table || self.was_away != is_away;
                self.due.max(has_news.then_some(on_change))
            }
        }?;
        (self.due, self.was_away, self.stamp.count) = (None, is_away, self.stamp.count + 1);
        if let Some(table) = table {
            self.note_held(table);
        }
        if intent == Intent::Ask {
            self.awaits_echo = true;
            self.presence.ask();
        }
        let message = Message::new(self.participant.device, intent, is_away, table.cloned());
        let payload = message.seal(self.participant.key, self.stamp);
        Some((intent, packets::publish(&self.own_topic(), payload, table.is_some())))
    }

    /// `None` if the message is of another game, or has no table.
    pub(super) fn hear(&mut self, publish: &Publish) -> Option<Incoming> {
        publish.topic.strip_prefix(&self.prefix)?;
        let (stamp, Message { device, intent, away, table, .. }) =
            match Message::open(self.participant.key, &publish.payload) {
                Ok(opened) => opened,
                Err(Unopened::Newer) => return Some(Incoming::Newer),
                Err(Unopened::Junk) => return None,
            };
        if stamp.session == self.stamp.session {
            if !publish.retain {
                (self.stage, self.awaits_echo) = (Stage::Ready, false);
            }
        } else {
            let is_live = !publish.retain && intent != Intent::Leave;
            if self.presence.hear(device, stamp, is_live && !away) && is_live && intent == Intent::Ask {
                self.due = self.due.max(Some(Intent::Tell));
            }
        }
        table.map(|table| Incoming::Table(device, Box::new(table)))
    }

    fn own_topic(&self) -> String {
        format!("{}{}", self.prefix, self.participant.device.0)
    }
}
