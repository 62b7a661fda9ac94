//! The names of what moves do, which hints, reviews and puzzles all use.

use tictactoe_engine::{Idea, Reason, Value};

use super::Id;
use crate::Words;

impl Words {
    /// The short name of an idea.
    pub fn idea(&self, idea: Idea) -> String {
        self.phrase(Id::Idea).with("idea", idea.word()).text()
    }

    /// What a move does, or why it is good.
    pub fn reason(&self, reason: Reason) -> String {
        let (id, board) = match reason {
            Reason::Wins => (Id::ReasonWins, None),
            Reason::Blocks => (Id::ReasonBlocks, None),
            Reason::BlocksOneOfTwo => (Id::ReasonBlocksOneOfTwo, None),
            Reason::Forks => (Id::ReasonForks, None),
            Reason::StopsFork => (Id::ReasonStopsFork, None),
            Reason::Unblockable => (Id::ReasonUnblockable, None),
            Reason::Threatens => (Id::ReasonThreatens, None),
            Reason::PreparesFork => (Id::ReasonPreparesFork, None),
            Reason::Four => (Id::ReasonFour, None),
            Reason::OpenFour => (Id::ReasonOpenFour, None),
            Reason::OpenThree => (Id::ReasonOpenThree, None),
            Reason::OpenTwo => (Id::ReasonOpenTwo, None),
            Reason::FourThree => (Id::ReasonFourThree, None),
            Reason::DoubleThree => (Id::ReasonDoubleThree, None),
            Reason::RunOfFours => (Id::ReasonRunOfFours, None),
            Reason::RenjuTrap => (Id::ReasonRenjuTrap, None),
            Reason::BlocksOpenThree => (Id::ReasonBlocksOpenThree, None),
            Reason::BlocksOpenTwo => (Id::ReasonBlocksOpenTwo, None),
            Reason::PreparesFourThree => (Id::ReasonPreparesFourThree, None),
            Reason::PreparesDoubleThree => (Id::ReasonPreparesDoubleThree, None),
            Reason::StopsFourThree => (Id::ReasonStopsFourThree, None),
            Reason::StopsDoubleThree => (Id::ReasonStopsDoubleThree, None),
            Reason::EarnsFreeMove => (Id::ReasonEarnsFreeMove, None),
            Reason::GivesFreeMove => (Id::ReasonGivesFreeMove, None),
            Reason::WinsSmallBoard(board) => (Id::ReasonWinsBoard, Some(board)),
            Reason::BlocksSmallBoard(board) => (Id::ReasonBlocksBoard, Some(board)),
            Reason::Sacrifice(board) => (Id::ReasonSacrifice, Some(board)),
            Reason::BarsBoard(board) => (Id::ReasonBarsBoard, Some(board)),
            Reason::AvoidsBoard(board) => (Id::ReasonAvoidsBoard, Some(board)),
            Reason::Best(value @ Value::Win { .. }) => {
                return self.phrase(Id::ReasonBestWin).with("count", value.winners_moves()).text();
            }
            Reason::Best(Value::Draw) => (Id::ReasonBestTie, None),
            Reason::Best(Value::Loss { .. }) => (Id::ReasonBestLoss, None),
            Reason::Best(Value::Unknown) => (Id::ReasonBestUnknown, None),
        };
        board.into_iter().fold(self.phrase(id), |phrase, board| phrase.on(board)).text()
    }
}
