//! The way into the searches, and what is kept from one to the next.

use std::fmt;

use tictactoe_game::{Cell, Game, Level, Position};

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::inquiry::Inquiry;
use crate::scores::KeptScorer;
use crate::study::{AnalysisCache, Effort, ReportRequest};
use crate::thinker::Thinker;
use crate::{Analysis, Budget, Hint, Mistake, Report, Value, levels};

/// Of two moves that are as good, advice always gives the same.
const ADVICE_SEED: u64 = 0;
/// Judging a move takes a few reports, and each gets this percentage of the budget that is left.
const SHARE_OF_A_REVIEW: u64 = 45;

/// Searches that keep their tables, so that each move of a game starts from the last one's work, and
/// asking again about one position goes on where the last call stopped.
///
/// Its answers therefore depend on what it was asked before. The crate's functions of the same names use
/// a new engine each time, and so repeat. It holds at most 64 MB.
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
#[derive(Default)]
pub struct Engine {
    inquiry: Option<Inquiry>,
    scorer: KeptScorer,
    was_cut_short: bool,
}

impl Engine {
    /// An engine that knows nothing yet, and holds no memory.
    pub fn new() -> Self {
        Self::default()
    }

    /// Values every legal move. A finished game has none.
    pub fn analyze(&mut self, position: &Position, budget: Budget<'_>) -> Analysis {
        let proved = self.think(position, budget, |thinker, meter| {
            thinker.inquiry.prove(Goal::EveryMove, meter);
            Some(thinker.inquiry.analysis.clone())
        });
        proved.unwrap_or_else(|| Analysis::new(position))
    }

    /// The value of the position alone, which is quicker to find than that of every move.
    /// `None` if the game is over.
    pub fn evaluate(&mut self, position: &Position, budget: Budget<'_>) -> Option<Value> {
        self.think(position, budget, |thinker, meter| Some(thinker.inquiry.value(meter)))
    }

    /// Proves what it can and estimates the rest, unless the game is over. `seed` picks among equal moves.
    pub fn report(&mut self, position: &Position, seed: u64, budget: Budget<'_>) -> Option<Report> {
        self.think(position, budget, |thinker, meter| Report::new(thinker, seed, meter))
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
            return self.think(position, budget, |thinker, meter| thinker.best_move(seed, meter));
        }
        self.was_cut_short = false;
        levels::choose_move(position, level, seed)
    }

    /// The best move of a [report](Self::report) and its reason, unless the game is over.
    pub fn hint(&mut self, position: &Position, seed: u64, budget: Budget<'_>) -> Option<Hint> {
        self.report(position, seed, budget).map(|report| report.hint())
    }

    /// Judges the move that follows the first `plies` moves of `game`.
    pub fn review_move(&mut self, game: &Game, plies: usize, budget: Budget<'_>) -> Option<Mistake> {
        game.moves().get(plies)?;
        let (mut cache, mut meter) = (AnalysisCache::default(), Meter::start(budget));
        while let Some(request) = cache.request_for_move(game, plies, Effort::Full) {
            let report = meter.share(SHARE_OF_A_REVIEW, |meter| self.answer(&request, meter))?;
            cache.store(request.game(), Effort::Full, report);
        }
        self.was_cut_short = meter.has_stopped();
        cache.mistake(game, plies)
    }

    /// The report that an [`AnalysisCache`] asked for. Asking again resumes the search.
    #[doc(hidden)]
    pub fn report_for(&mut self, request: &ReportRequest, budget: Budget<'_>) -> Option<Report> {
        self.answer(request, &mut Meter::start(budget))
    }

    /// Whether the last call ran out of budget, so that asking again might get a better answer.
    #[doc(hidden)]
    pub const fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }

    /// A report that starts from what the question knows.
    pub(crate) fn answer(&mut self, request: &ReportRequest, meter: &mut Meter<'_>) -> Option<Report> {
        self.think_on(&request.game().position(), meter, |thinker, meter| {
            request.known().iter().for_each(|&(cell, value)| thinker.inquiry.analysis.learn(cell, value));
            Report::new(thinker, ADVICE_SEED, meter)
        })
    }

    fn think<T>(
        &mut self,
        position: &Position,
        budget: Budget<'_>,
        work: impl FnOnce(&mut Thinker<'_>, &mut Meter<'_>) -> Option<T>,
    ) -> Option<T> {
        self.think_on(position, &mut Meter::start(budget), work)
    }

    fn think_on<T>(
        &mut self,
        position: &Position,
        meter: &mut Meter<'_>,
        work: impl FnOnce(&mut Thinker<'_>, &mut Meter<'_>) -> Option<T>,
    ) -> Option<T> {
        self.was_cut_short = false;
        if self.inquiry.as_ref().is_none_or(|inquiry| inquiry.position != *position) {
            self.inquiry = Inquiry::new(position);
        }
        self.scorer.keep_only_for(position.rules());
        let answer = work(&mut Thinker { inquiry: self.inquiry.as_mut()?, scorer: &mut self.scorer }, meter);
        self.was_cut_short = meter.has_stopped();
        answer
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
