//! One seat's part of a live game: who has it, their name, and their log of the round.

use serde::{Deserialize, Serialize};
use tictactoe_game::{Cell, CellError};

use super::secrets::Device;

/// The limit keeps a whole game within one message.
pub(super) const MOST_ENTRIES: usize = 400;
/// Thirty characters of any script.
const MOST_NAME_BYTES: usize = 120;

/// Something that a player did.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(super) enum Act {
    Move(Cell),
    /// Asks to take back their last move.
    Ask,
    Allow,
    Refuse,
    Resign,
    /// Is ready for the next round.
    Again,
}

/// An act, and how many times the board had changed in this round before it.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct LogEntry(pub(super) u16, pub(super) Act);

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(super) struct Player {
    pub(super) device: Device,
    pub(super) name: Option<String>,
    /// Tells the later of two names.
    pub(super) renamings: u32,
    /// Only ever added to.
    pub(super) log: Vec<LogEntry>,
}

impl TryFrom<String> for Act {
    type Error = CellError;

    fn try_from(word: String) -> Result<Self, CellError> {
        let mut acts = [Self::Ask, Self::Allow, Self::Refuse, Self::Resign, Self::Again].into_iter();
        acts.find(|&act| String::from(act) == word).map_or_else(|| word.parse().map(Self::Move), Ok)
    }
}

impl From<Act> for String {
    fn from(act: Act) -> Self {
        Self::from(match act {
            Act::Move(cell) => return cell.to_string(),
            Act::Ask => "ask",
            Act::Allow => "allow",
            Act::Refuse => "refuse",
            Act::Resign => "resign",
            Act::Again => "again",
        })
    }
}

impl Player {
    pub(super) const fn new(device: Device, name: Option<String>) -> Self {
        Self { device, name, renamings: 0, log: Vec::new() }
    }

    pub(super) fn is_within_limits(&self) -> bool {
        self.log.len() <= MOST_ENTRIES && self.name.as_ref().is_none_or(|name| name.len() <= MOST_NAME_BYTES)
    }

    pub(super) fn acts(&self) -> impl Iterator<Item = Act> {
        self.log.iter().map(|&LogEntry(_, act)| act)
    }

    pub(super) fn acts_at(&self, step: u16) -> impl Iterator<Item = Act> {
        self.log.iter().filter(move |entry| entry.0 == step).map(|&LogEntry(_, act)| act)
    }

    pub(super) fn rename(&mut self, name: &str) {
        (self.name, self.renamings) = (Some(name.to_owned()), self.renamings.saturating_add(1));
    }

    /// Takes the later name and the longer log of another copy of this player. One log is the start of the other,
    /// unless two tabs acted at the same instant or storage lost an act. Then everyone picks the same one.
    pub(super) fn merge(&mut self, other: Self) {
        if (other.renamings, &other.name) > (self.renamings, &self.name) {
            (self.renamings, self.name) = (other.renamings, other.name);
        }
        if (other.log.len(), &other.log) > (self.log.len(), &self.log) {
            self.log = other.log;
        }
    }
}
