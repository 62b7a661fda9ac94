//! Which position a review searches next.

use tictactoe_game::{Game, Side};

use super::cache::AnalysisCache;
use super::request::{Effort, ReportRequest};
use super::review::{MIN_SWING, TOP_TURNING_POINTS};
use crate::{Mistake, Value};

impl AnalysisCache {
    /// The next search for the review of `game`. `None` once the review is complete.
    ///
    /// It first searches every position shallowly, from the last back, so that each search knows the result
    /// of the move played. It then searches deeper wherever the chances changed. Last, it spends the full
    /// effort on trying to refute the moves that it calls better.
    pub fn request_for_review(&self, game: &Game) -> Option<ReportRequest> {
        self.request_for_review_from(game, 0)
    }

    /// The same for a [review that leaves out an opening](Self::review_from).
    pub fn request_for_review_from(&self, game: &Game, opening: usize) -> Option<ReportRequest> {
        let played = game.moves().len();
        let shallow = (0..=played).rev().find_map(|plies| self.request_at(game, plies, Effort::Shallow));
        shallow.or_else(|| {
            let turning_points = self.review_from(game, opening).turning_points;
            let turns = turning_points.iter().map(|swing| swing.plies);
            let mut doubtful =
                turns.clone().chain((opening..played).filter(|&plies| self.chance_dropped(game, plies)));
            let closer = doubtful.find_map(|plies| self.request_for_move(game, plies, Effort::Medium));
            closer.or_else(|| {
                turns
                    .take(TOP_TURNING_POINTS)
                    .find_map(|plies| self.request_for_better_move(game, plies, Effort::Full))
            })
        })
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
        self.next_effort(game.rules(), game.moves().get(..plies)?, effort)?;
        self.request(&game.up_to(plies), effort)
    }

    /// Whether the mover's chance fell sharply after this move. Even the move that seemed best may be a
    /// mistake.
    fn chance_dropped(&self, game: &Game, plies: usize) -> bool {
        let [before, after] = [plies, plies + 1].map(|at| self.chance(game, at, Side::after(plies)));
        before.zip(after).is_some_and(|(before, after)| before.above(after) >= MIN_SWING)
    }
}
