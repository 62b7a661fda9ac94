//! A best move, with a reason that is true.

use std::fmt;

use tictactoe_game::{Cell, SmallBoard};

use crate::Value;
use crate::inquiry::Inquiry;

/// A move worth playing, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Hint {
    /// Where to play.
    pub cell: Cell,
    /// Why.
    pub reason: Reason,
}

/// Why a move is good. It prints as a sentence for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub enum Reason {
    /// It ends the game with a win.
    Wins,
    /// It takes the cell on which the opponent would complete a line.
    Blocks,
    /// It leaves two cells to win on, and the opponent none.
    Forks,
    /// The opponent could have forked, and after this move cannot.
    StopsFork,
    /// It wins this small board.
    WinsSmallBoard(SmallBoard),
    /// It takes the cell on which the opponent would win this small board.
    BlocksSmallBoard(SmallBoard),
    /// It has no simple point, only this value.
    Best(Value),
    /// It threatens to win on the cell of the opponent's next mark to vanish, where they may not play.
    Unblockable,
    /// It takes a cell on which the opponent would complete a line, but they have another.
    BlocksOneOfTwo,
}

impl Hint {
    pub(crate) fn new(Inquiry { expert, analysis, .. }: &Inquiry, cell: Cell) -> Option<Self> {
        let value = analysis.value_of(cell)?;
        let reason = match expert.tactic(cell) {
            _ if value == (Value::Win { plies: 1 }) => Reason::Wins,
            // Stopping one fork is no comfort in a lost game, nor the point of a winning move.
            Some(Reason::StopsFork) if value.winners_moves().is_some() => Reason::Best(value),
            // Nor is anything else that a move does, if the game is lost on the next.
            Some(reason) if value == (Value::Loss { plies: 2 }) && reason != Reason::BlocksOneOfTwo => {
                Reason::Best(value)
            }
            Some(reason) => reason,
            None => Reason::Best(value),
        };
        Some(Self { cell, reason })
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
