//! One seat's part of a live game: who has it, their name, and their log of the round.

use serde::{Deserialize, Serialize};
use tictactoe_game::Name;

use super::act::{Act, LogEntry};
use super::handover::Handovers;
use crate::live::secrets::Device;

/// The limit keeps a whole game within one message.
pub(super) const MOST_ENTRIES: usize = 400;
/// Thirty characters of any script.
const MOST_NAME_BYTES: usize = 120;

/// How far something that a player did has come.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Delivery {
    /// It is on this device alone.
    Unsent,
    /// It has reached the relay.
    Sent,
    /// The friend's device has it.
    Delivered,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(crate) struct Player {
    /// The device that first took the seat. It identifies the player, wherever the seat has moved since.
    pub(super) device: Device,
    name: Option<String>,
    /// Tells the later of two names.
    renamings: u32,
    log: Vec<LogEntry>,
    /// How many entries of the log have reached the relay, and how many the friend.
    #[serde(default)]
    sent: usize,
    #[serde(default)]
    pub(super) delivered: usize,
    #[serde(default)]
    pub(super) handovers: Handovers,
}

impl Player {
    pub(crate) fn new(device: Device, name: Option<String>) -> Self {
        let handovers = Handovers::default();
        Self { device, name, renamings: 0, log: Vec::new(), sent: 0, delivered: 0, handovers }
    }

    /// The device that plays the seat now.
    pub(crate) fn holder(&self) -> Device {
        self.handovers.successors.last().copied().unwrap_or(self.device)
    }

    pub(crate) fn has_been_held_by(&self, device: Device) -> bool {
        self.device == device || self.handovers.successors.contains(&device)
    }

    pub(crate) fn name(&self) -> Option<Name> {
        self.name.as_ref()?.parse().ok()
    }

    pub(crate) fn log(&self) -> &[LogEntry] {
        &self.log
    }

    pub(crate) fn has_moved(&self) -> bool {
        self.acts().any(|act| matches!(act, Act::Move(_)))
    }

    /// Whether a move or a resignation of theirs has yet to reach the relay.
    pub(crate) fn has_unsent_play(&self) -> bool {
        self.acts().skip(self.sent).any(|act| matches!(act, Act::Move(_) | Act::Resign))
    }

    /// How far the last entry has come.
    pub(crate) fn delivery(&self) -> Delivery {
        self.log.len().checked_sub(1).map_or(Delivery::Delivered, |last| self.delivery_of(last))
    }

    /// Whether a move of `earlier`, a copy from the same round, has given way to another.
    pub(crate) fn has_lost_a_move_of(&self, earlier: &Self) -> bool {
        earlier.log.iter().any(|entry| matches!(entry.1, Act::Move(_)) && !self.log.contains(entry))
    }

    pub(crate) fn add(&mut self, entry: LogEntry) {
        self.log.push(entry);
    }

    pub(crate) fn rename(&mut self, name: &str) {
        (self.name, self.renamings) = (Some(name.to_owned()), self.renamings.saturating_add(1));
    }

    /// Notes that the whole log has come at least this far.
    pub(crate) fn note_delivery(&mut self, delivery: Delivery) {
        if delivery >= Delivery::Sent {
            self.sent = self.log.len();
        }
        if delivery == Delivery::Delivered {
            self.delivered = self.log.len();
        }
    }

    pub(super) fn is_within_limits(&self) -> bool {
        [self.delivered, self.sent, self.log.len(), MOST_ENTRIES].is_sorted()
            && self.name.as_ref().is_none_or(|name| name.len() <= MOST_NAME_BYTES)
            && self.handovers.is_within_limits()
    }

    pub(super) fn acts(&self) -> impl Iterator<Item = Act> {
        self.log.iter().map(|&LogEntry(_, act)| act)
    }

    pub(super) fn acts_at(&self, step: u16) -> impl Iterator<Item = Act> {
        self.log.iter().filter(move |entry| entry.0 == step).map(|&LogEntry(_, act)| act)
    }

    pub(super) fn drop_unsent(&mut self) {
        self.log.truncate(self.sent);
    }

    pub(super) fn clear_log(&mut self) {
        (self.log, self.sent, self.delivered) = (Vec::new(), 0, 0);
    }

    /// Takes in another copy of this player.
    ///
    /// One log is the start of the other, unless two devices have the seat or storage lost an act. Then the log whose
    /// first differing entry has come further wins, so that nothing replaces a move that was delivered.
    pub(super) fn merge(&mut self, other: Self) {
        let shared = self.log.iter().zip(&other.log).take_while(|(one, other)| one == other).count();
        let rank = |copy: &Self| {
            let &LogEntry(step, act) = copy.log.get(shared)?;
            Some((copy.delivery_of(shared), step, String::from(act)))
        };
        let (sent, delivered) = (self.sent.max(other.sent), self.delivered.max(other.delivered));
        if rank(&other) > rank(self) {
            (self.log, self.sent, self.delivered) = (other.log, other.sent, other.delivered);
        }
        self.sent = self.sent.max(sent.min(shared));
        self.delivered = self.delivered.max(delivered.min(shared));
        if (other.renamings, &other.name) > (self.renamings, &self.name) {
            (self.renamings, self.name) = (other.renamings, other.name);
        }
        self.handovers.merge(other.handovers);
    }

    const fn delivery_of(&self, index: usize) -> Delivery {
        match (index < self.delivered, index < self.sent) {
            (true, _) => Delivery::Delivered,
            (false, true) => Delivery::Sent,
            (false, false) => Delivery::Unsent,
        }
    }
}
