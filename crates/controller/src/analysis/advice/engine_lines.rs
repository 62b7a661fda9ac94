//! The engine's three best lines, beside the analysis board.

use tictactoe_board::PvMove;
use tictactoe_engine::study::{AnalysisCache, Effort, ReportRequest};
use tictactoe_engine::{BestLine, Value};
use tictactoe_game::{Cell, Mark};

use super::advisor::Advisor;
use crate::analysis::board::AnalysisTab;
use crate::common::GameSession;

/// The rest of a line that is not proved is too unsure to keep.
const MOST_ESTIMATED_MOVES: usize = 10;

/// What the engine makes of the position on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineView {
    /// Best first. A finished game has none.
    pub lines: Vec<EngineLine>,
    /// The mark that begins each.
    pub mover: Mark,
    /// How many plies deep the search behind the estimates is.
    pub depth: Option<u8>,
    /// Whether more is to come.
    pub progress: EngineProgress,
    /// The first move of the line that is drawn on the board.
    pub pointed: Option<Cell>,
}

/// A good move and the play that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineLine {
    /// What choosing it adds to the tree.
    pub moves: Vec<Cell>,
    /// What is proved about it, for the side to move.
    pub value: Value,
    /// That side's share of the points, which is an estimate unless it is proved.
    pub percent: u8,
}

/// How the engine's search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineProgress {
    /// Its usual second has not ended.
    Searching,
    /// It has, and "Think longer" might find more.
    Resting,
    /// That is on.
    ThinkingLonger,
    /// No search could add anything.
    Exhausted,
    /// There is no move to search for.
    GameOver,
}

impl EngineLine {
    /// The move that it begins with.
    pub fn first(&self) -> Option<Cell> {
        self.moves.first().copied()
    }
}

/// The best lines so far in the position on show.
pub(in crate::analysis) fn lines_on(cache: &AnalysisCache, session: &GameSession) -> Vec<EngineLine> {
    let game = session.series().game();
    let line = |BestLine { mut moves, value, chance, .. }| {
        if value == Value::Unknown {
            moves.truncate(MOST_ESTIMATED_MOVES);
        } else if game.rules().is_vanishing() {
            let mut steps = PvMove::play(&game.position(), session.first_mark(), &moves);
            PvMove::trim_repetition(&mut steps);
            moves.truncate(steps.len());
        }
        EngineLine { moves, value, percent: chance.percent() }
    };
    cache
        .report(game.setup(), game.moves())
        .into_iter()
        .flat_map(|report| report.best_lines())
        .map(line)
        .collect()
}

impl Advisor<'_> {
    pub(in crate::analysis) fn has_engine(&self) -> bool {
        self.board().is_some_and(|board| board.is_free() && board.tab != AnalysisTab::Review)
    }

    pub(super) fn engine_request(&self) -> Option<ReportRequest> {
        let board = self.board().filter(|_| self.has_engine())?;
        let goes_on = board.is_thinking_longer && !self.analysis.is_hidden;
        self.analysis
            .cache
            .request(&self.session.shown(), if goes_on { Effort::EXHAUSTED } else { Effort::Longer(0) })
    }

    pub(in crate::analysis) fn engine_view(&self) -> Option<EngineView> {
        let board = self.board().filter(|_| self.has_engine())?;
        let (series, game) = (self.session.series(), self.session.shown());
        let has_had = |effort: Effort| self.analysis.cache.has_effort(&game, effort);
        let progress = match () {
            () if self.session.is_over() => EngineProgress::GameOver,
            () if has_had(Effort::EXHAUSTED) => EngineProgress::Exhausted,
            () if board.is_thinking_longer => EngineProgress::ThinkingLonger,
            () if has_had(Effort::Longer(0)) || self.analysis.has_failed(self.feedback) => {
                EngineProgress::Resting
            }
            () => EngineProgress::Searching,
        };
        Some(EngineView {
            lines: lines_on(&self.analysis.cache, self.session),
            mover: series.mark(series.seat_of(game.position().turn())),
            depth: self.report_on(&game).and_then(|report| report.depth()),
            progress,
            pointed: self.analysis.pointed(self.feedback),
        })
    }

    /// The line that the player is pointing at, as it is drawn.
    pub(super) fn pointed_line(&self) -> Option<Vec<PvMove>> {
        let first = self.analysis.pointed(self.feedback).filter(|_| self.has_engine())?;
        let line = lines_on(&self.analysis.cache, self.session)
            .into_iter()
            .find(|line| line.first() == Some(first))?;
        Some(PvMove::play(&self.session.series().game().position(), self.session.first_mark(), &line.moves))
    }
}
