//! Which positions a review searches next.

use tictactoe_game::Game;

use super::cache::AnalysisCache;
use super::request::{Effort, ReportRequest};
use super::review::{MIN_SWING, TOP_TURNING_POINTS};
use crate::{Mistake, Value};

impl AnalysisCache {
    /// The next batch of searches for the review of `game`, whose first `opening` moves nobody chose. It is empty once
    /// the review is complete. The searches can run at once, and if their reports are stored in this order, the
    /// findings are the same however many do.
    ///
    /// A review first searches every position shallowly. It then searches deeper wherever the chances changed.
    /// Last, it spends the full effort on trying to refute the moves that it calls better.
    pub fn requests_for_review(&self, game: &Game, opening: usize) -> Vec<ReportRequest> {
        let (played, mut batch) = (game.moves().len(), Vec::new());
        add(&mut batch, &mut (0..=played).map(|plies| self.request_at(game, plies, Effort::Shallow)));
        let review = self.review_from(game, opening);
        let turns = review.turning_points.iter().map(|swing| swing.plies);
        for plies in turns.clone().chain((opening..played).filter(|&plies| self.chance_dropped(game, plies)))
        {
            let around = [plies, plies + 1].map(|plies| self.request_at(game, plies, Effort::Medium));
            if around.iter().all(Option::is_none) {
                add(&mut batch, &mut [self.request_for_better_move(game, plies, Effort::Medium)].into_iter());
            }
            add(&mut batch, &mut around.into_iter());
        }
        if batch.is_empty() {
            let top = turns.take(TOP_TURNING_POINTS);
            add(&mut batch, &mut top.map(|plies| self.request_for_better_move(game, plies, Effort::Full)));
        }
        batch
    }

    /// The next search needed to judge the move after the first `plies` of `game`. A move is called better
    /// only once it has been searched as hard as the one that was played.
    pub fn request_for_move(&self, game: &Game, plies: usize, effort: Effort) -> Option<ReportRequest> {
        let around = [plies + 1, plies].into_iter().find_map(|plies| self.request_at(game, plies, effort));
        around.or_else(|| self.request_for_better_move(game, plies, effort))
    }

    /// The move after the first `plies` of `game`, if proofs show that another was better.
    pub fn mistake(&self, game: &Game, plies: usize) -> Option<Mistake> {
        self.swing(game, plies)?.mistake()
    }

    fn request_for_better_move(&self, game: &Game, plies: usize, effort: Effort) -> Option<ReportRequest> {
        let better = self.swing(game, plies).filter(|swing| swing.better.value == Value::Unknown)?.better;
        let mut line = game.up_to(plies);
        line.play(better.cell).ok()?;
        self.request(&line, effort)
    }

    fn request_at(&self, game: &Game, plies: usize, effort: Effort) -> Option<ReportRequest> {
        // Checked first, as it is far cheaper than replaying the game.
        self.next_effort(game.setup(), game.moves().get(..plies)?, effort)?;
        self.request(&game.up_to(plies), effort)
    }

    /// Whether the mover's chance fell sharply after this move. Even the move that seemed best may be a
    /// mistake.
    fn chance_dropped(&self, game: &Game, plies: usize) -> bool {
        let [before, after] = [plies, plies + 1].map(|at| self.chance(game, at, game.side_after(plies)));
        before.zip(after).is_some_and(|(before, after)| before.above(after) >= MIN_SWING)
    }
}

/// Adds the requests about positions that `batch` does not have yet.
fn add(batch: &mut Vec<ReportRequest>, requests: &mut dyn Iterator<Item = Option<ReportRequest>>) {
    for request in requests.flatten() {
        if batch.iter().all(|other| other.game().moves() != request.game().moves()) {
            batch.push(request);
        }
    }
}
