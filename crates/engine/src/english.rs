//! All of the engine's English, which the terminal prints. The page has its own words in `crates/text`.

use std::fmt;

use crate::{Mistake, MistakeKind, Reason, Value};

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Win { .. } => "wins in ",
            Self::Loss { .. } => "loses in ",
            Self::Draw => "ties",
            Self::Unknown => "unknown",
        })?;
        self.winners_moves().map_or(Ok(()), |moves| write!(f, "{moves}"))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wins => "It wins the game.",
            Self::Blocks => "It blocks the other player's line.",
            Self::BlocksOneOfTwo => "The other player has two threats, and one block cannot stop both.",
            Self::Forks => "It forks: you get two ways to win, and only one can be blocked.",
            Self::StopsFork => "It stops a fork, which would give the other player two ways to win.",
            Self::Unblockable => "It aims at the other player's oldest mark, so it cannot be blocked.",
            Self::WinsSmallBoard(board) => return write!(f, "It wins the {board} board."),
            Self::BlocksSmallBoard(board) => return write!(f, "It blocks a line in the {board} board."),
            Self::Best(value @ Value::Win { .. }) => {
                return write!(f, "It {value} if you keep playing well.");
            }
            Self::Best(Value::Draw) => "It is safe: keep playing well and you cannot lose.",
            Self::Best(Value::Loss { .. }) => {
                "The other player can force a win, so hold on and hope for a slip."
            }
            Self::Best(Value::Unknown) => "It looks strongest, but nothing is certain yet.",
        })
    }
}

impl Mistake {
    /// Its [kind](Self::kind), as words to follow the player's name.
    pub const fn fault(&self) -> &'static str {
        match self.kind() {
            MistakeKind::PassedUpWin => "passed up a sure win",
            MistakeKind::ThrewAwayWin => "threw away a win",
            MistakeKind::ThrewAwayTie => "threw away a tie",
            MistakeKind::MayHaveLost => "may have lost the game",
        }
    }
}
