//! A hint or a turning point in the status line.

use tictactoe_controller::analysis::{Advice, TurningPoint};

use crate::Weight::Plain;
use crate::common::{Id, headed};
use crate::{Weight, Words};

impl Words {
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
        let message = self.run_on([Some(phrase.text()), tactic.map(|reason| self.reason(reason))]);
        headed(&message, Plain).into_iter().flatten().collect()
    }
}
