//! One connection to the relay, from its first packet until it ends.
//!
//! A device hears its own messages. That echo shows that the connection works and, the first time, that all
//! which the relay had retained has come.

use mqttbytes::v4::{ConnectReturnCode, Packet, Publish, SubscribeReasonCode};

use super::envelope::{Intent, Message, Stamp, Unopened};
use super::packets::{self, Reader};
use super::presence::Presence;
use crate::live::secrets::{Device, Key};
use crate::live::table::Table;

/// Why the relay refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It wants a user name and a password, or other ones.
    Login,
    /// It does not speak this version of MQTT, or take this client's identifier.
    Protocol,
    /// It is too busy, or out of service.
    Unavailable,
    /// It took the connection, but does not carry the game's messages.
    Topic,
}

pub(in crate::live) enum Incoming {
    /// This device's copy of the game.
    Table(Device, Box<Table>),
    /// A message in a later version of the protocol.
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Handshake {
    Connecting,
    Subscribing,
    CatchingUp,
    Ready,
}

/// The relay made no sense, fell silent or, for this reason, refused.
pub(super) struct Broken(pub(super) Option<Refusal>);

#[derive(Clone, Debug)]
pub(super) struct Session {
    key: Key,
    device: Device,
    /// Each device has its own, so that none overwrites what another has left at the relay.
    topic: String,
    /// The packet that opens it.
    pub(super) greeting: Vec<u8>,
    stage: Handshake,
    reader: Reader,
    pub(super) outgoing: Vec<u8>,
    /// That of the last message sent.
    stamp: Stamp,
    published: Option<Table>,
    /// A message has to go, whether or not the table has changed.
    due: Option<Intent>,
    awaits_echo: bool,
    pub(super) presence: Presence,
}

impl Session {
    pub(super) fn new(key: Key, device: Device, session: u64) -> Self {
        let topic = format!("{}/{}", key.topic(), device.0);
        // With the highest count, so that nothing of this connection's can follow it.
        let will = Message::new(device, Intent::Leave, None).seal(key, Stamp { session, count: u32::MAX });
        Self {
            key,
            device,
            greeting: packets::connect(format!("ttt{session:016x}"), &topic, will),
            topic,
            stage: Handshake::Connecting,
            reader: Reader::default(),
            outgoing: Vec::new(),
            stamp: Stamp { session, count: 0 },
            published: None,
            due: Some(Intent::Ask),
            awaits_echo: true,
            presence: Presence::default(),
        }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.stage == Handshake::Ready
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.awaits_echo || self.presence.awaits_answer()
    }

    pub(super) fn receive(&mut self, bytes: &[u8]) -> Result<Vec<Incoming>, Broken> {
        let mut incoming = Vec::new();
        for packet in self.reader.read(bytes).map_err(|_| Broken(None))? {
            match (self.stage, packet) {
                (Handshake::Connecting, Packet::ConnAck(ack)) => {
                    accepted(ack.code).map_err(|refusal| Broken(Some(refusal)))?;
                    self.outgoing.extend(packets::subscribe(format!("{}/+", self.key.topic())));
                    self.stage = Handshake::Subscribing;
                }
                (Handshake::Subscribing, Packet::SubAck(ack)) => {
                    if ack.return_codes.contains(&SubscribeReasonCode::Failure) {
                        return Err(Broken(Some(Refusal::Topic)));
                    }
                    self.stage = Handshake::CatchingUp;
                }
                (_, Packet::Publish(publish)) => incoming.extend(self.hear(&publish)),
                _ => return Err(Broken(None)),
            }
        }
        Ok(incoming)
    }

    /// The wait for an answer, or for something to say, has run out.
    pub(super) fn time_out(&mut self) -> Result<(), Broken> {
        self.presence.give_up_waiting();
        self.ask();
        // MQTT 3.1.1 has no way to refuse a message, so a relay that has just answered twice only drops it.
        let refusal = (self.stage == Handshake::CatchingUp).then_some(Refusal::Topic);
        if self.awaits_echo { Err(Broken(refusal)) } else { Ok(()) }
    }

    pub(super) const fn ask(&mut self) {
        self.due = Some(Intent::Ask);
    }

    /// Sends the table if a message is due or, with the intent `on_change`, if it has changed.
    pub(super) fn publish(&mut self, table: Option<&Table>, on_change: Intent) {
        let intent = self.due.max((self.published.as_ref() != table).then_some(on_change));
        let Some(intent) = intent.filter(|_| self.stage >= Handshake::CatchingUp) else { return };
        (self.published, self.due, self.stamp.count) = (table.cloned(), None, self.stamp.count + 1);
        if intent == Intent::Ask {
            self.awaits_echo = true;
            self.presence.ask();
        }
        let payload = Message::new(self.device, intent, table.cloned()).seal(self.key, self.stamp);
        self.outgoing.extend(packets::publish(&self.topic, payload, table.is_some()));
    }

    fn hear(&mut self, publish: &Publish) -> Option<Incoming> {
        let (stamp, Message { device, intent, table, .. }) = match Message::open(self.key, &publish.payload) {
            Ok(opened) => opened,
            Err(Unopened::Newer) => return Some(Incoming::Newer),
            Err(Unopened::Junk) => return None,
        };
        if stamp.session == self.stamp.session {
            (self.stage, self.awaits_echo) = (Handshake::Ready, false);
        } else {
            let is_here = !publish.retain && intent != Intent::Leave;
            if self.presence.hear(device, stamp, is_here) && is_here && intent == Intent::Ask {
                self.due = self.due.max(Some(Intent::Tell));
            }
        }
        table.map(|table| Incoming::Table(device, Box::new(table)))
    }
}

const fn accepted(code: ConnectReturnCode) -> Result<(), Refusal> {
    match code {
        ConnectReturnCode::Success => Ok(()),
        ConnectReturnCode::BadUserNamePassword | ConnectReturnCode::NotAuthorized => Err(Refusal::Login),
        ConnectReturnCode::RefusedProtocolVersion | ConnectReturnCode::BadClientId => Err(Refusal::Protocol),
        ConnectReturnCode::ServiceUnavailable => Err(Refusal::Unavailable),
    }
}
