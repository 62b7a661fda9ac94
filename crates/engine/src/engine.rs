//! The entry point to the searches, which keeps their tables between calls.

use std::fmt;
use std::num::NonZeroUsize;

use tictactoe_game::{Cell, Level, Position};

use crate::budget::Meter;
use crate::proof_search::ProofSearch;
use crate::search::CachedScorer;
use crate::searcher::Searcher;
use crate::study::{Effort, ReportRequest};
use crate::{Budget, Hint, Networks, Report, levels};

/// Fixed, so that advice always picks the same one of two equally good moves.
const ADVICE_SEED: u64 = 0;

/// An engine that keeps its tables between calls. Each move of a game reuses the work done for the last one,
/// and asking again about one position resumes the search.
///
/// Its answers therefore depend on what it was asked before. The crate's free functions start from empty
/// tables each time, so their answers repeat. It holds at most 64 MB.
///
/// ```
/// use tictactoe_engine::{Budget, Engine};
/// use tictactoe_game::Game;
///
/// let mut engine = Engine::new();
/// let position = "gomoku:h8,a1,i9,o15".parse::<Game>()?.position();
/// let report = engine.report(&position, 1, Budget::nodes(20_000)).ok_or("the game is over")?;
/// assert!(report.chance().share() > 0.8);
/// assert_eq!(report.continuation().first(), Some(&report.best()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    proofs: Option<ProofSearch>,
    scorer: CachedScorer,
    was_cut_short: bool,
}

impl Engine {
    /// An engine with empty tables, which allocates nothing until it searches.
    pub fn new() -> Self {
        Self::with_networks(Networks::default())
    }

    /// The same, for a program that loads the networks itself. Where it lacks the one that a game needs, it may
    /// have no answer.
    #[doc(hidden)]
    pub const fn with_networks(networks: Networks) -> Self {
        Self { proofs: None, scorer: CachedScorer::new(networks, 1), was_cut_short: false }
    }

    /// An engine whose estimates are searched on so many threads at once. With more than one, the same seed and node
    /// budget no longer give the same answer. Proofs, and the levels below Hard, always use one.
    pub fn with_threads(threads: NonZeroUsize) -> Self {
        Self { scorer: CachedScorer::new(Networks::default(), threads.get()), ..Self::new() }
    }

    /// Proves what it can and estimates the rest, unless the game is over. `seed` picks among equal moves.
    pub fn report(&mut self, position: &Position, seed: u64, budget: Budget<'_>) -> Option<Report> {
        self.search(position, budget, |searcher, meter| Report::new(searcher, seed, meter))
    }

    /// The same, but a tenth of the budget goes to the other [best lines](Report::best_lines).
    pub fn report_with_lines(
        &mut self,
        position: &Position,
        seed: u64,
        budget: Budget<'_>,
    ) -> Option<Report> {
        self.search(position, budget, |searcher, meter| Report::with_lines(searcher, seed, meter))
    }

    /// The move that the computer plays, unless the game is over. `seed` picks among equal moves.
    ///
    /// Only Hard uses the budget, or what the engine has kept. Every other level does a fixed amount of
    /// work, so the position and the seed decide its move.
    pub fn choose_move(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        budget: Budget<'_>,
    ) -> Option<Cell> {
        if level == Level::Hard {
            return self.search(position, budget, |searcher, meter| searcher.best_move(seed, meter));
        }
        self.was_cut_short = false;
        levels::choose_move(position, level, seed, self.scorer.networks)
    }

    /// The best move of a [report](Self::report) and its reason, unless the game is over.
    pub fn hint(&mut self, position: &Position, seed: u64, budget: Budget<'_>) -> Option<Hint> {
        self.report(position, seed, budget).map(|report| report.hint())
    }

    /// The report that an [`AnalysisCache`](crate::study::AnalysisCache) asked for. Asking again resumes the search.
    #[doc(hidden)]
    pub fn report_for(&mut self, request: &ReportRequest, budget: Budget<'_>) -> Option<Report> {
        self.report_with_meter(request, &mut Meter::start(budget))
    }

    /// Whether the last call ran out of budget, so that asking again might get a better answer.
    pub const fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }

    /// A report that starts from the proofs that came with the request.
    pub(crate) fn report_with_meter(
        &mut self,
        request: &ReportRequest,
        meter: &mut Meter<'_>,
    ) -> Option<Report> {
        self.search_with_meter(&request.game().position(), meter, |searcher, meter| {
            request.known().iter().for_each(|&(cell, value)| searcher.proofs.analysis.merge(cell, value));
            let report = if request.effort() > Effort::Full { Report::with_lines } else { Report::new };
            report(searcher, ADVICE_SEED, meter)
        })
    }

    fn search<T>(
        &mut self,
        position: &Position,
        budget: Budget<'_>,
        work: impl FnOnce(&mut Searcher<'_>, &mut Meter<'_>) -> Option<T>,
    ) -> Option<T> {
        self.search_with_meter(position, &mut Meter::start(budget), work)
    }

    fn search_with_meter<T>(
        &mut self,
        position: &Position,
        meter: &mut Meter<'_>,
        work: impl FnOnce(&mut Searcher<'_>, &mut Meter<'_>) -> Option<T>,
    ) -> Option<T> {
        self.was_cut_short = false;
        if self.proofs.as_ref().is_none_or(|proofs| proofs.position != *position) {
            self.proofs = ProofSearch::new(position);
        }
        self.scorer.clear_unless_for(position.rules());
        let answer = work(&mut Searcher { proofs: self.proofs.as_mut()?, scorer: &mut self.scorer }, meter);
        self.was_cut_short = meter.has_stopped();
        answer
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
