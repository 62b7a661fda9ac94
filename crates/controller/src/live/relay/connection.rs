//! A game's connection to the relay, over as many sessions as it takes: heartbeats, timeouts and retries.

use std::time::Duration;

use super::envelope::Intent;
use super::session::{Broken, Incoming, Refusal, Session};
use crate::common::{Job, WantedJob};
use crate::live::secrets::{Device, Entropy, Key};
use crate::live::table::Table;

/// For each step of connecting, for an echo, and for a friend's answer.
const TIMEOUT: Duration = Duration::from_secs(8);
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

#[derive(Clone, Debug)]
enum ConnectionState {
    Open(Box<Session>),
    /// It will be tried again after this long.
    Down(Duration),
    Closed,
}

#[derive(Clone, Debug)]
pub(in crate::live) struct Connection {
    key: Key,
    device: Device,
    entropy: Entropy,
    state: ConnectionState,
    /// Tries that have failed since the last that worked.
    failures: u32,
    has_worked: bool,
    /// Why the last try failed, if the relay said.
    refusal: Option<Refusal>,
    /// The alarm starts afresh whenever this changes.
    alarms: u32,
}

impl Connection {
    pub(in crate::live) fn new(key: Key, device: Device, entropy: Entropy) -> Self {
        let mut connection = Self {
            key,
            device,
            entropy,
            state: ConnectionState::Closed,
            failures: 0,
            has_worked: false,
            refusal: None,
            alarms: 0,
        };
        connection.connect();
        connection
    }

    pub(in crate::live) fn connectivity(&self) -> Connectivity {
        match (&self.state, self.refusal) {
            (ConnectionState::Open(session), _) if session.is_ready() => Connectivity::Connected,
            (_, Some(refusal)) => Connectivity::Refused(refusal),
            _ if self.has_worked => Connectivity::Lost,
            _ if self.failures > 0 => Connectivity::Unreached,
            _ => Connectivity::Connecting,
        }
    }

    /// `None` while there is no telling.
    pub(in crate::live) fn is_present(&self, device: Device) -> Option<bool> {
        match &self.state {
            ConnectionState::Open(session) if session.is_ready() => Some(session.presence.has(device)),
            _ => None,
        }
    }

    pub(in crate::live) fn jobs(&self) -> Vec<WantedJob> {
        let alarm = |wait: Duration| WantedJob { job: Job::Alarm(wait), generation: self.alarms };
        match &self.state {
            ConnectionState::Open(session) => vec![
                Job::Connect(session.greeting.clone()).into(),
                alarm(if session.is_waiting() { TIMEOUT } else { HEARTBEAT }),
            ],
            ConnectionState::Down(wait) => vec![alarm(*wait)],
            ConnectionState::Closed => Vec::new(),
        }
    }

    /// The alarm has rung, or the socket has closed.
    pub(in crate::live) fn finish_job(&mut self, job: &Job) {
        if matches!(job, Job::Alarm(_)) { self.time_out() } else { self.lose(None) }
    }

    fn time_out(&mut self) {
        self.reset_alarm();
        match &mut self.state {
            ConnectionState::Open(session) => {
                session.time_out().unwrap_or_else(|Broken(refusal)| self.lose(refusal))
            }
            ConnectionState::Down(_) => self.connect(),
            ConnectionState::Closed => {}
        }
    }

    /// The device is back in use or on a network, so this is the time to try, or to test the connection.
    pub(in crate::live) fn wake(&mut self) {
        match &mut self.state {
            ConnectionState::Open(session) if session.is_ready() => session.ask(),
            ConnectionState::Open(_) | ConnectionState::Down(_) => self.connect(),
            ConnectionState::Closed => {}
        }
    }

    /// The wait doubles with each failure. It is jittered, so that a relay which restarts is not rushed.
    fn lose(&mut self, refusal: Option<Refusal>) {
        self.refusal = refusal;
        let longest = (FIRST_RETRY_MILLIS << self.failures.min(16)).min(LONGEST_RETRY_MILLIS);
        self.state =
            ConnectionState::Down(Duration::from_millis(longest - self.entropy.number() % (longest / 2)));
        self.failures = self.failures.saturating_add(1);
        self.reset_alarm();
    }

    pub(in crate::live) fn close(&mut self) {
        self.state = ConnectionState::Closed;
    }

    pub(in crate::live) fn become_device(&mut self, device: Device) {
        self.device = device;
        self.connect();
    }

    pub(in crate::live) fn receive(&mut self, bytes: &[u8]) -> Vec<Incoming> {
        let ConnectionState::Open(session) = &mut self.state else { return Vec::new() };
        let incoming = session.receive(bytes);
        if session.is_ready() {
            (self.failures, self.has_worked, self.refusal) = (0, true, None);
        }
        incoming.inspect_err(|&Broken(refusal)| self.lose(refusal)).unwrap_or_default()
    }

    /// Passes on what was just heard, which is how its sender learns that it arrived.
    pub(in crate::live) fn answer(&mut self, table: Option<&Table>) {
        if let ConnectionState::Open(session) = &mut self.state {
            session.publish(table, Intent::Tell);
        }
    }

    pub(in crate::live) fn take_outgoing(&mut self, table: Option<&Table>) -> Vec<u8> {
        let ConnectionState::Open(session) = &mut self.state else { return Vec::new() };
        session.publish(table, Intent::Ask);
        let outgoing = std::mem::take(&mut session.outgoing);
        if !outgoing.is_empty() {
            self.reset_alarm();
        }
        outgoing
    }

    fn connect(&mut self) {
        self.state =
            ConnectionState::Open(Box::new(Session::new(self.key, self.device, self.entropy.number())));
        self.reset_alarm();
    }

    const fn reset_alarm(&mut self) {
        self.alarms = self.alarms.wrapping_add(1);
    }
}
