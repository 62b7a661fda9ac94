//! The move list and the review.

use tictactoe_controller::{Finding, MoveEntry, ReviewProgress, ReviewView};
use tictactoe_engine::MistakeKind;

use crate::{Passage, Weight, Words};

impl Words {
    /// An entry of the move list, as it is seen.
    pub fn move_label(&self, entry: MoveEntry) -> String {
        self.move_entry("move-short", entry)
    }

    /// An entry of the move list, as it is heard.
    pub fn move_name(&self, entry: MoveEntry) -> String {
        self.move_entry("move-long", entry)
    }

    /// How far the review has got, or what it found.
    pub fn review_summary(&self, review: &ReviewView) -> String {
        let phrase = match review.progress {
            ReviewProgress::Running => self.phrase("review-running"),
            ReviewProgress::Stopped => self.phrase("review-stopped"),
            ReviewProgress::Complete => self.phrase("review-complete").with("count", review.findings.len()),
        };
        phrase.with("judged", review.judged).with("total", review.total).text()
    }

    /// A mistake, and the better move.
    pub fn finding(&self, Finding { plies, name, mistake, .. }: &Finding) -> Passage {
        let id = match mistake.kind() {
            MistakeKind::PassedUpWin => "finding-passed-up-win",
            MistakeKind::ThrewAwayWin => "finding-threw-away-win",
            MistakeKind::ThrewAwayTie => "finding-threw-away-tie",
            _ => "finding-may-have-lost",
        };
        let deed = self
            .phrase(id)
            .with("number", plies + 1)
            .with("name", self.set_apart(name))
            .naming(mistake.played);
        let better = self.phrase("finding-better").naming(mistake.better);
        self.passage([deed, better].map(|phrase| (Weight::Plain, phrase.text())))
    }

    fn move_entry(&self, id: &str, MoveEntry { plies, played }: MoveEntry) -> String {
        let Some((cell, mark)) = played else { return self.plain("move-start") };
        self.phrase(id)
            .with("number", plies)
            .with("cell", cell.to_string())
            .with("mark", mark.to_string())
            .at(cell)
            .text()
    }
}
