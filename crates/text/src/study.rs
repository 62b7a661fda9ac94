//! The move list and the review.

use tictactoe_controller::{Finding, GraphView, MoveEntry, ReviewProgress, ReviewView};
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
    pub fn review_summary(&self, review: &ReviewView) -> Passage {
        let phrase = match (review.progress, &review.lost_from_the_start) {
            (ReviewProgress::Running, _) if review.judged == review.total => {
                self.phrase("review-looking-closer")
            }
            (ReviewProgress::Running, _) => self.phrase("review-running"),
            (ReviewProgress::Stopped, _) => self.phrase("review-stopped"),
            (ReviewProgress::Complete, Some(loser)) => {
                self.phrase("review-lost-from-the-start").with("name", self.set_apart(loser))
            }
            (ReviewProgress::Complete, None) => {
                self.phrase("review-complete").with("count", review.findings.len() + review.unlisted)
            }
        };
        self.passage([(
            Weight::Plain,
            phrase.with("judged", review.judged).with("total", review.total).text(),
        )])
    }

    /// The button that lists the rest of the turning points.
    pub fn more_findings(&self, count: usize) -> String {
        self.phrase("review-more").with("count", count).text()
    }

    /// The value of the graph: the position on show, and who is ahead in it.
    pub fn graph_value(&self, graph: &GraphView) -> Passage {
        let position = self.phrase("graph-position").with("shown", graph.shown).with("played", graph.last());
        let standing = graph.standing.as_ref().map(|standing| (Weight::Plain, self.standing_text(standing)));
        self.passage([(Weight::Spoken, position.text())].into_iter().chain(standing))
    }

    /// A turning point, and the better move.
    pub fn finding(&self, Finding { name, swing, .. }: &Finding) -> Passage {
        let kind = swing.mistake().map(|mistake| mistake.kind());
        let deed = self.phrase(match kind {
            Some(MistakeKind::PassedUpWin) => "finding-passed-up-win",
            Some(MistakeKind::ThrewAwayWin) => "finding-threw-away-win",
            Some(MistakeKind::ThrewAwayTie) => "finding-threw-away-tie",
            Some(MistakeKind::MayHaveLost) => "finding-may-have-lost",
            None => "finding-swing",
        });
        let [before, after] = [swing.better, swing.played].map(|appraisal| appraisal.chance.percent());
        let deed = deed.with("number", swing.plies + 1).with("name", self.set_apart(name));
        let deed = deed.with("before", before).with("after", after).naming(swing.played.cell);
        let is_estimate = kind == Some(MistakeKind::MayHaveLost);
        let better = self.phrase(if is_estimate { "finding-better-estimate" } else { "finding-better" });
        let better = better.with("percent", before).naming(swing.better.cell);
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
