//! Why a move is good.

use tictactoe_game::SmallBoard;

use crate::{Idea, Value};

/// Why a move is good. It prints as a sentence for the player to move.
///
/// Fours, threes and twos are named only where five in a row wins.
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
    /// It has no named idea, only this value.
    Best(Value),
    /// It threatens to win on the cell of the opponent's next mark to vanish, so the line outlasts its block.
    Unblockable,
    /// It blocks one of two threats. In a line of play, those may be the two of a four-three or a double three.
    BlocksOneOfTwo,
    /// It leaves one cell to win on, and the opponent none.
    Threatens,
    /// A further move could fork, as none could before.
    PreparesFork,
    /// It leaves one cell that makes five.
    Four,
    /// It makes four in a row, with a cell that makes five at each end.
    OpenFour,
    /// A further move on its line could make an open four.
    OpenThree,
    /// Two further moves on its line could.
    OpenTwo,
    /// It makes a four on one line and an open three on another.
    FourThree,
    /// It makes open threes on two lines.
    DoubleThree,
    /// It makes a four, and more fours force a win (VCF).
    RunOfFours,
    /// It makes a four that Renju forbids the opponent to block.
    RenjuTrap,
    /// The opponent had an open three on a line through its cell, and now has none there.
    BlocksOpenThree,
    /// The same for an open two.
    BlocksOpenTwo,
    /// A further move could make a four-three, as none could before.
    PreparesFourThree,
    /// The same for a double three.
    PreparesDoubleThree,
    /// The opponent could have made a four-three, and after this move cannot.
    StopsFourThree,
    /// The same for a double three.
    StopsDoubleThree,
    /// Every reply leads to a closed small board, and so gives a choice of boards.
    EarnsFreeMove,
    /// It gives the opponent that choice.
    GivesFreeMove,
    /// It sends the opponent to this small board, which they can win at once.
    Sacrifice(SmallBoard),
    /// The game could now be won in this small board, so the opponent cannot send play there.
    BarsBoard(SmallBoard),
    /// The opponent could win the game in this small board. Another move would let them in, and this does not.
    AvoidsBoard(SmallBoard),
}

impl Reason {
    /// The name of its idea, if it has a short one.
    pub const fn idea(self) -> Option<Idea> {
        Some(match self {
            Self::Blocks
            | Self::BlocksOneOfTwo
            | Self::BlocksSmallBoard(_)
            | Self::BlocksOpenThree
            | Self::BlocksOpenTwo => Idea::Block,
            Self::Threatens => Idea::Threat,
            Self::Forks => Idea::Fork,
            Self::Four => Idea::Four,
            Self::OpenThree => Idea::OpenThree,
            Self::OpenFour => Idea::OpenFour,
            Self::FourThree => Idea::FourThree,
            Self::DoubleThree => Idea::DoubleThree,
            Self::RunOfFours => Idea::RunOfFours,
            Self::RenjuTrap => Idea::RenjuTrap,
            Self::EarnsFreeMove => Idea::FreeMove,
            Self::Sacrifice(_) => Idea::Sacrifice,
            Self::BarsBoard(_) => Idea::BarredBoard,
            Self::Unblockable => Idea::OutlastsBlock,
            Self::Wins
            | Self::Best(_)
            | Self::StopsFork
            | Self::StopsFourThree
            | Self::StopsDoubleThree
            | Self::PreparesFork
            | Self::PreparesFourThree
            | Self::PreparesDoubleThree
            | Self::OpenTwo
            | Self::WinsSmallBoard(_)
            | Self::GivesFreeMove
            | Self::AvoidsBoard(_) => return None,
        })
    }

    /// Whether it answers a line of the opponent's.
    pub const fn is_defence(self) -> bool {
        matches!(self.idea(), Some(Idea::Block))
            || matches!(
                self,
                Self::StopsFork | Self::StopsFourThree | Self::StopsDoubleThree | Self::AvoidsBoard(_)
            )
    }
}
