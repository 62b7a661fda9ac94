//! All of the engine's English, which the terminal prints. The page has its own words in `crates/text`.

use std::fmt;

use crate::{Idea, Mistake, MistakeKind, Reason, Value};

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
            Self::BlocksOneOfTwo => "It blocks one threat, but the other remains.",
            Self::Forks => "It forks: you get two ways to win, and only one can be blocked.",
            Self::StopsFork => "It stops a fork, which would give the other player two ways to win.",
            Self::Unblockable => {
                "The line outlasts its block: that mark vanishes next, so nothing can stop it."
            }
            Self::Threatens => "A threat: it must be blocked, or the next move wins.",
            Self::PreparesFork => "It prepares a fork, which would be two ways to win at once.",
            Self::Four => "A four: one more stone makes five, so it must be blocked.",
            Self::OpenFour => "An open four: five can be made at either end, and only one can be blocked.",
            Self::OpenThree => {
                "An open three: one more stone makes an open four, free at both ends and too late to block."
            }
            Self::OpenTwo => "An open two: it has room to grow into an open three.",
            Self::FourThree => {
"A four-three: a four, one stone short of five, and an open three. One block cannot stop both."
}
            Self::DoubleThree => "A double three: two open threes at once. One block cannot stop both.",
            Self::RunOfFours => "A run of fours: each must be blocked, and the last one wins.",
            Self::RenjuTrap => "A Renju trap: the only block to this four is forbidden.",
            Self::BlocksOpenThree => "It blocks an open three, before that becomes an open four.",
            Self::BlocksOpenTwo => "It blocks an open two, before that becomes an open three.",
            Self::PreparesFourThree => {
                "It prepares a four-three: a further stone would make a four and an open three."
            }
            Self::PreparesDoubleThree => {
                "It prepares a double three: a further stone would make two open threes."
            }
            Self::StopsFourThree => {
                "It stops a four-three, where one stone would make a four and an open three."
            }
            Self::StopsDoubleThree => "It stops a double three, where one stone would make two open threes.",
            Self::EarnsFreeMove => "It earns a free move: every reply leads to a closed board.",
            Self::GivesFreeMove => "It gives the other player a free move, in any open board.",
            Self::Sacrifice(board) => {
                return write!(f, "A sacrifice: it lets the other player win the {board} board.");
            }
            Self::BarsBoard(board) => {
                return write!(
                    f,
                    "The {board} board cannot be entered: sending play there now loses the game."
                );
            }
            Self::AvoidsBoard(board) => {
                return write!(
                    f,
                    "It keeps play out of the {board} board, where the other player would win."
                );
            }
            Self::WinsSmallBoard(board) => return write!(f, "It wins the {board} board."),
            Self::BlocksSmallBoard(board) => return write!(f, "It blocks a line in the {board} board."),
            Self::Best(value @ Value::Win { .. }) => {
                return write!(f, "It {value} if you keep playing well.");
            }
            Self::Best(Value::Draw) => "It is safe: keep playing well and you cannot lose.",
            Self::Best(Value::Loss { .. }) => {
                "The other player can force a win, so hold on and hope for a slip."
            }
            Self::Best(Value::Unknown) => "No named idea: it just looks strongest.",
        })
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Block => "Block",
            Self::Threat => "Threat",
            Self::Fork => "Fork",
            Self::Four => "Four",
            Self::OpenThree => "Open three",
            Self::OpenFour => "Open four",
            Self::FourThree => "Four-three",
            Self::DoubleThree => "Double three",
            Self::RunOfFours => "Run of fours",
            Self::RenjuTrap => "Renju trap",
            Self::FreeMove => "Free move",
            Self::Sacrifice => "Sacrifice",
            Self::BarredBoard => "Barred board",
            Self::OutlastsBlock => "Outlasting a block",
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
