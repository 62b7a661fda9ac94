//! The review of a finished game.

use tictactoe_controller::analysis::{GraphView, ReviewProgress, ReviewView, TurningPoint};
use tictactoe_engine::{MistakeKind, Reason};

use crate::common::Id;
use crate::{Passage, Weight, Words};

impl Words {
    /// How far the review has got, or what it found.
    pub fn review_summary(&self, review: &ReviewView) -> Passage {
        let phrase = match (review.progress, &review.lost_from_the_start) {
            (ReviewProgress::Running, _) if review.analyzed_moves == review.total => {
                self.phrase(Id::ReviewLookingCloser)
            }
            (ReviewProgress::Running, _) => self.phrase(Id::ReviewRunning),
            (ReviewProgress::Stopped, _) => self.phrase(Id::ReviewStopped),
            (ReviewProgress::Complete, Some(loser)) => {
                self.phrase(Id::ReviewLostFromTheStart).with("name", self.set_apart(loser))
            }
            (ReviewProgress::Complete, None) => {
                self.phrase(Id::ReviewComplete).with("count", review.turning_points.len() + review.unlisted)
            }
        };
        self.passage([(
            Weight::Plain,
            phrase.with("judged", review.analyzed_moves).with("total", review.total).text(),
        )])
    }

    /// The button that lists the rest of the turning points.
    pub fn more_turning_points(&self, count: usize) -> String {
        self.phrase(Id::ReviewMore).with("count", count).text()
    }

    /// The graph's accessible value: the position on show, and who is ahead in it.
    pub fn graph_value(&self, graph: &GraphView) -> Passage {
        let position = self.phrase(Id::GraphPosition).with("shown", graph.shown).with("played", graph.last());
        let standing = graph.standing.as_ref().map(|standing| (Weight::Plain, self.standing_text(standing)));
        self.passage([(Weight::Spoken, position.text())].into_iter().chain(standing))
    }

    /// A turning point, and the better move.
    pub fn turning_point(&self, TurningPoint { name, swing, tactic, .. }: &TurningPoint) -> Passage {
        let kind = swing.mistake().map(|mistake| mistake.kind());
        let summary = self.phrase(match kind {
            Some(MistakeKind::PassedUpWin) => Id::FindingPassedUpWin,
            Some(MistakeKind::ThrewAwayWin) => Id::FindingThrewAwayWin,
            Some(MistakeKind::ThrewAwayTie) => Id::FindingThrewAwayTie,
            Some(MistakeKind::MayHaveLost) => Id::FindingMayHaveLost,
            None => Id::FindingSwing,
        });
        let [before, after] = [swing.better, swing.played].map(|appraisal| appraisal.chance.percent());
        let summary = summary.with("number", swing.plies + 1).with("name", self.set_apart(name));
        let summary = summary.with("before", before).with("after", after).naming(swing.played.cell);
        let is_estimate = kind == Some(MistakeKind::MayHaveLost);
        let better = match tactic.and_then(Reason::idea) {
            _ if is_estimate => self.phrase(Id::FindingBetterEstimate),
            Some(idea) => self.phrase(Id::FindingBetterIdea).with("idea", self.idea(idea)),
            None => self.phrase(Id::FindingBetter),
        };
        let better = better.with("percent", before).naming(swing.better.cell);
        self.passage([summary, better].map(|phrase| (Weight::Plain, phrase.text())))
    }
}
