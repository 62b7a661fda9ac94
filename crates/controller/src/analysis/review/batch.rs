//! The searches of a review that can run at once.

use tictactoe_engine::Report;
use tictactoe_engine::study::{AnalysisCache, Effort, ReportRequest};

/// A report waits here until those before it have come, so that the cache gets them in the same order on any device.
#[derive(Clone, Debug, Default)]
pub(in crate::analysis) struct Batch {
    requests: Vec<ReportRequest>,
    answers: Vec<Option<(Report, Effort)>>,
    /// How many have gone into the cache.
    stored: usize,
}

impl Batch {
    pub(in crate::analysis) fn new(requests: Vec<ReportRequest>) -> Self {
        Self { answers: requests.iter().map(|_| None).collect(), requests, stored: 0 }
    }

    pub(in crate::analysis) const fn is_done(&self) -> bool {
        self.stored == self.requests.len()
    }

    /// Where `request` is, unless it is not in this batch or has gone into the cache.
    pub(in crate::analysis) fn place_of(&self, request: &ReportRequest) -> Option<usize> {
        self.requests.iter().position(|other| other == request).filter(|&place| place >= self.stored)
    }

    pub(in crate::analysis) fn unanswered(&self) -> impl Iterator<Item = &ReportRequest> {
        let waiting = self.requests.iter().zip(&self.answers).skip(self.stored);
        waiting.filter(|(_, answer)| answer.is_none()).map(|(request, _)| request)
    }

    pub(in crate::analysis) fn answer(
        &mut self,
        place: usize,
        report: Report,
        effort: Effort,
        cache: &mut AnalysisCache,
    ) {
        self.answers[place] = Some((report, effort));
        while let Some((report, effort)) = self.answers.get_mut(self.stored).and_then(Option::take) {
            cache.store(self.requests[self.stored].game(), effort, report);
            self.stored += 1;
        }
    }
}
