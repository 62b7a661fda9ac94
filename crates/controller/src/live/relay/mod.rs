//! Staying connected to the relay, which is any MQTT broker. The page only moves bytes and sets alarms.

mod envelope;
mod packets;
mod presence;
mod session;

use std::time::Duration;

use self::envelope::Intent;
use self::session::{Broken, Session};
use super::{Device, Entropy, Key, Table};
use crate::Job;
use crate::jobs::{Client, Errand};

/// For each step of connecting, for an echo, and for a friend's answer.
const PATIENCE: Duration = Duration::from_secs(8);
/// After so long with nothing to say, the table is sent anyway. That makes good whatever was lost.
const HEARTBEAT: Duration = Duration::from_secs(15);
const FIRST_RETRY_MILLIS: u64 = 500;
const LONGEST_RETRY_MILLIS: u64 = 16_000;

/// How the page stands with the relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connectivity {
    /// The first try is under way.
    Connecting,
    /// Moves go at once.
    Connected,
    /// No try has worked yet.
    Unreached,
    /// It was connected, and is trying again.
    Lost,
    /// The relay answered the last try, and said no.
    Refused(Refusal),
}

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

pub(super) enum Heard {
    /// This device's copy of the game.
    Table(Device, Box<Table>),
    /// A message in a later version of the protocol.
    Newer,
}

#[derive(Clone, Debug)]
enum Line {
    Open(Box<Session>),
    /// It will be tried again after this long.
    Down(Duration),
    HungUp,
}

#[derive(Clone, Debug)]
pub(crate) struct Connection {
    key: Key,
    device: Device,
    entropy: Entropy,
    line: Line,
    /// Tries that have failed since the last that worked.
    failures: u32,
    has_worked: bool,
    /// Why the last try failed, if the relay said.
    refusal: Option<Refusal>,
    /// The alarm starts afresh whenever this changes.
    alarms: u32,
}

impl Connection {
    pub(super) fn new(key: Key, device: Device, entropy: Entropy) -> Self {
        let mut connection = Self {
            key,
            device,
            entropy,
            line: Line::HungUp,
            failures: 0,
            has_worked: false,
            refusal: None,
            alarms: 0,
        };
        connection.dial();
        connection
    }

    pub(crate) fn connectivity(&self) -> Connectivity {
        match (&self.line, self.refusal) {
            (Line::Open(session), _) if session.is_ready() => Connectivity::Connected,
            (_, Some(refusal)) => Connectivity::Refused(refusal),
            _ if self.has_worked => Connectivity::Lost,
            _ if self.failures > 0 => Connectivity::Unreached,
            _ => Connectivity::Connecting,
        }
    }

    /// `None` while there is no telling.
    pub(crate) fn is_present(&self, device: Device) -> Option<bool> {
        match &self.line {
            Line::Open(session) if session.is_ready() => Some(session.presence.has(device)),
            _ => None,
        }
    }

    pub(crate) fn errands(&self) -> Vec<Errand> {
        let alarm = |wait: Duration| (Client::RelayAlarm(self.alarms), Job::Alarm(wait));
        match &self.line {
            Line::Open(session) => vec![
                (Client::Relay, Job::Connect(session.greeting.clone())),
                alarm(if session.is_waiting() { PATIENCE } else { HEARTBEAT }),
            ],
            Line::Down(wait) => vec![alarm(*wait)],
            Line::HungUp => Vec::new(),
        }
    }

    pub(crate) fn ring(&mut self) {
        self.reset_alarm();
        match &mut self.line {
            Line::Open(session) => session.time_out().unwrap_or_else(|Broken(refusal)| self.lose(refusal)),
            Line::Down(_) => self.dial(),
            Line::HungUp => {}
        }
    }

    /// The device is back in use or on a network, so this is the time to try, or to test the line.
    pub(crate) fn wake(&mut self) {
        match &mut self.line {
            Line::Open(session) if session.is_ready() => session.ask(),
            Line::Open(_) | Line::Down(_) => self.dial(),
            Line::HungUp => {}
        }
    }

    /// The wait doubles with each failure. It is jittered, so that a relay which restarts is not rushed.
    pub(crate) fn lose(&mut self, refusal: Option<Refusal>) {
        self.refusal = refusal;
        let longest = (FIRST_RETRY_MILLIS << self.failures.min(16)).min(LONGEST_RETRY_MILLIS);
        self.line = Line::Down(Duration::from_millis(longest - self.entropy.number() % (longest / 2)));
        self.failures = self.failures.saturating_add(1);
        self.reset_alarm();
    }

    pub(super) fn hang_up(&mut self) {
        self.line = Line::HungUp;
    }

    pub(super) fn become_device(&mut self, device: Device) {
        self.device = device;
        self.dial();
    }

    pub(super) fn receive(&mut self, bytes: &[u8]) -> Vec<Heard> {
        let Line::Open(session) = &mut self.line else { return Vec::new() };
        let heard = session.receive(bytes);
        if session.is_ready() {
            (self.failures, self.has_worked, self.refusal) = (0, true, None);
        }
        heard.inspect_err(|&Broken(refusal)| self.lose(refusal)).unwrap_or_default()
    }

    /// Passes on what was just heard, which is how its sender learns that it arrived.
    pub(super) fn answer(&mut self, table: Option<&Table>) {
        if let Line::Open(session) = &mut self.line {
            session.speak(table, Intent::Tell);
        }
    }

    pub(super) fn take_outgoing(&mut self, table: Option<&Table>) -> Vec<u8> {
        let Line::Open(session) = &mut self.line else { return Vec::new() };
        session.speak(table, Intent::Ask);
        let outgoing = std::mem::take(&mut session.outgoing);
        if !outgoing.is_empty() {
            self.reset_alarm();
        }
        outgoing
    }

    fn dial(&mut self) {
        self.line = Line::Open(Box::new(Session::new(self.key, self.device, self.entropy.number())));
        self.reset_alarm();
    }

    const fn reset_alarm(&mut self) {
        self.alarms = self.alarms.wrapping_add(1);
    }
}
