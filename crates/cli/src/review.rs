//! Going through a game for `review`.

use tictactoe_engine::study::{AnalysisCache, Effort, ReportRequest, Swing};
use tictactoe_engine::{Budget, Engine, Mistake};
use tictactoe_game::{Game, Side};

use crate::progress::Progress;

pub(crate) struct ReviewResult {
    /// Each comes with the number of moves before it.
    pub(crate) mistakes: Vec<(usize, Mistake)>,
    /// The turning points that rest on an estimate, largest first.
    pub(crate) swings: Vec<Swing>,
    pub(crate) lost_from_the_start: Option<Side>,
}

/// Each position gets about `millis` of work, which is counted in nodes, so a busy processor finds the same.
pub(crate) fn review(game: &Game, millis: u64) -> ReviewResult {
    let (mut cache, total) = (AnalysisCache::default(), game.moves().len());
    let mut progress = Progress::default();
    while let Some(request) = next_request(&cache, game) {
        progress.show(&match cache.review(game).analyzed_moves {
            judged if judged < total => format!("Checked {judged} of {total} moves..."),
            _ => "Looking closer...".to_owned(),
        });
        let budget = Budget::nodes(request.nodes_for(millis));
        let Some(report) = Engine::new().report_for(&request, budget) else { break };
        // Every position gets the whole budget, so none needs a second look.
        cache.store(request.game(), Effort::Full, report);
    }
    progress.show("");
    let review = cache.review(game);
    ReviewResult {
        mistakes: (0..total).filter_map(|plies| Some((plies, cache.mistake(game, plies)?))).collect(),
        swings: review.turning_points.into_iter().filter(|swing| !swing.is_proved()).collect(),
        lost_from_the_start: review.lost_from_the_start,
    }
}

/// A mistake is listed even if it is no turning point, so its better move is checked too.
fn next_request(cache: &AnalysisCache, game: &Game) -> Option<ReportRequest> {
    let mut mistakes = (0..game.moves().len()).filter(|&plies| cache.mistake(game, plies).is_some());
    let on_mistake = || mistakes.find_map(|plies| cache.request_for_move(game, plies, Effort::Full));
    cache.request_for_review(game).or_else(on_mistake)
}
