//! A hint or a turning point in the status line, and why its move is good.

use tictactoe_controller::analysis::{Advice, TurningPoint};
use tictactoe_engine::{Reason, Value};

use crate::Weight::Plain;
use crate::common::{Id, headed};
use crate::{Weight, Words};

impl Words {
    /// Why a hint is good.
    pub fn reason(&self, reason: Reason) -> String {
        let phrase = match reason {
            Reason::Wins => self.phrase(Id::ReasonWins),
            Reason::Blocks => self.phrase(Id::ReasonBlocks),
            Reason::BlocksOneOfTwo => self.phrase(Id::ReasonBlocksOneOfTwo),
            Reason::Forks => self.phrase(Id::ReasonForks),
            Reason::StopsFork => self.phrase(Id::ReasonStopsFork),
            Reason::Unblockable => self.phrase(Id::ReasonUnblockable),
            Reason::WinsSmallBoard(board) => self.phrase(Id::ReasonWinsBoard).on(board),
            Reason::BlocksSmallBoard(board) => self.phrase(Id::ReasonBlocksBoard).on(board),
            Reason::Best(value @ Value::Win { .. }) => {
                self.phrase(Id::ReasonBestWin).with("count", value.winners_moves())
            }
            Reason::Best(Value::Draw) => self.phrase(Id::ReasonBestTie),
            Reason::Best(Value::Loss { .. }) => self.phrase(Id::ReasonBestLoss),
            Reason::Best(Value::Unknown) => self.phrase(Id::ReasonBestUnknown),
        };
        phrase.text()
    }

    pub(crate) fn advice(&self, advice: &Advice) -> Vec<(Weight, String)> {
        let (phrase, tactic) = match advice {
            Advice::SeekingHint => (self.phrase(Id::StatusSeekingHint), None),
            Advice::Hint(hint) => {
                (self.phrase(Id::HintMove).naming(hint.cell).with("reason", self.reason(hint.reason)), None)
            }
            Advice::TurningPoint(TurningPoint { name, swing, tactic, .. }) => {
                let phrase = self.phrase(Id::ReviewTurningPoint).with("number", swing.plies + 1);
                let phrase = phrase.with("name", self.set_apart(name)).naming(swing.better.cell);
                (phrase.with("played", self.cell_in_sentence(swing.played.cell)), *tactic)
            }
            Advice::Editing => (self.phrase(Id::Editing), None),
            Advice::SeekingExplanation => (self.phrase(Id::WhySeeking), None),
            Advice::Explanation(explanation) => return self.explanation(explanation),
        };
        let tactic = tactic.map(|reason| (Plain, self.reason(reason)));
        headed(&phrase.text(), Plain).into_iter().chain([tactic]).flatten().collect()
    }
}
