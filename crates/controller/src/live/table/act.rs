//! What a player can do in a round, and how that is written in their log.

use serde::{Deserialize, Serialize};
use tictactoe_game::{Cell, Rules};

const PROPOSAL: &str = "play ";

/// Something that a player did.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Act {
    Move(Cell),
    /// Asks to take back their last move.
    Ask,
    Allow,
    Refuse,
    Resign,
    /// Is ready for the next round, on the same board.
    Again,
    /// Is ready for the next round, on this board.
    Propose(Rules),
}

/// An act, and how many times the board had changed in this round before it.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(crate) struct LogEntry(pub(super) u16, pub(super) Act);

impl TryFrom<String> for Act {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        let mut plain = [Self::Ask, Self::Allow, Self::Refuse, Self::Resign, Self::Again].into_iter();
        (plain.find(|&act| String::from(act) == word))
            .or_else(|| word.strip_prefix(PROPOSAL)?.parse().ok().map(Self::Propose))
            .or_else(|| word.parse().ok().map(Self::Move))
            .ok_or("unknown act")
    }
}

impl From<Act> for String {
    fn from(act: Act) -> Self {
        Self::from(match act {
            Act::Move(cell) => return cell.to_string(),
            Act::Propose(rules) => return format!("{PROPOSAL}{rules}"),
            Act::Ask => "ask",
            Act::Allow => "allow",
            Act::Refuse => "refuse",
            Act::Resign => "resign",
            Act::Again => "again",
        })
    }
}
