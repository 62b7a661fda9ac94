//! Iterative deepening at the root. It can stop at any point, and resume later.

use fastrand::Rng;

use super::board::{SearchBoard, StaticResult};
use super::move_picker::{PLY, late_move_reduction};
use super::negamax::{Negamax, ScoreOrStop};
use super::transposition::{WIN_SCORE, is_decisive};
use crate::budget::Stopped;
use crate::score::Score;
use crate::util::square::{Square, SquareSet, square_and_rank, with_rank};

const MAX_DEPTH: i32 = 64 * PLY;
/// Once a forced result is found, this many more iterations look for a better one.
const CONFIRMING_ITERATIONS: u32 = 3;
/// A move that is missed at the root is never played, so it is reduced less than elsewhere.
const ROOT_REDUCTION_PERCENT: i32 = 80;
/// The most random noise that is added to a root move's policy logit, so that the seed varies the play.
const JITTER: Score = 16;

#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub(super) square: Square,
    /// Out of date unless the move is among the best.
    pub(super) score: Score,
    /// How far its policy logit is below the highest.
    policy_gap: Score,
}

/// The search of one position so far.
pub(super) struct Root {
    pub(super) key: u64,
    pub(super) multi_pv: usize,
    /// Best first.
    pub(super) moves: Vec<RootMove>,
    /// How many of the first moves have a score from the search.
    pub(super) scored: usize,
    depth: i32,
    /// Where an iteration that was cut short goes on. Starting it again might never get further.
    next: usize,
    decisive_iterations: u32,
}

impl Root {
    pub(super) fn new(board: &mut impl SearchBoard, allowed: SquareSet, multi_pv: usize, seed: u64) -> Self {
        let (sensible, score) = match board.static_result() {
            StaticResult::Wins(1, square) => (SquareSet::from_iter([square]), WIN_SCORE - 1),
            StaticResult::Loses(plies, square) => {
                (SquareSet::from_iter([square]), Score::from(plies) - WIN_SCORE)
            }
            StaticResult::Forced(square) => (SquareSet::from_iter([square]), board.evaluate()),
            StaticResult::Wins(..) | StaticResult::Drawn | StaticResult::Open => {
                (board.candidates(), board.evaluate())
            }
        };
        let squares = Some(sensible & allowed).filter(|squares| !squares.is_empty()).unwrap_or(allowed);
        let (mut logits, mut rng) = (Vec::new(), Rng::with_seed(seed));
        board.policy(squares, |square, logit| logits.push(with_rank(square, logit + rng.i32(0..JITTER))));
        // Plain numbers share one copy of the sorting code in the worker's download.
        logits.sort_unstable();
        let logits = Vec::from_iter(logits.into_iter().rev().map(square_and_rank));
        let moves = logits
            .iter()
            .map(|&(square, logit)| RootMove { square, score, policy_gap: logits[0].1 - logit })
            .collect();
        // A move that ends the game is not searched, as the search would play on past it.
        let ends_game = score.abs() == WIN_SCORE - 1;
        Self {
            key: board.key(),
            multi_pv,
            moves,
            scored: 1,
            depth: if ends_game { MAX_DEPTH } else { 0 },
            next: 0,
            decisive_iterations: 0,
        }
    }

    /// Drops the moves that are not `allowed`. `None` if no move is left.
    pub(super) fn restrict_to(mut self, allowed: SquareSet) -> Option<Self> {
        // Another move takes the place of one of the best, and needs an exact score.
        if self.moves.iter().take(self.multi_pv).any(|root_move| !allowed.contains(root_move.square)) {
            self.next = 0;
        }
        if self.moves.first().is_some_and(|best| !allowed.contains(best.square)) {
            self.decisive_iterations = 0;
            // The best move is gone, so at least one more iteration must run, even at the maximum depth.
            self.depth = self.depth.min(MAX_DEPTH - PLY);
        }
        let scored =
            self.moves.iter().take(self.scored).filter(|root_move| allowed.contains(root_move.square));
        self.scored = scored.count().max(1);
        self.next =
            self.moves.iter().take(self.next).filter(|root_move| allowed.contains(root_move.square)).count();
        self.moves.retain(|root_move| allowed.contains(root_move.square));
        (!self.moves.is_empty()).then_some(self)
    }

    pub(super) const fn is_finished(&self) -> bool {
        let has_choice = self.moves.len() > 1 || self.multi_pv > 1;
        self.depth >= if has_choice { MAX_DEPTH } else { PLY }
            || self.decisive_iterations > CONFIRMING_ITERATIONS
    }

    pub(super) const fn finished_plies(&self) -> u8 {
        (self.depth / PLY) as u8
    }

    /// Searches one iteration deeper.
    pub(super) fn deepen(&mut self, search: &mut Negamax<'_, '_, impl SearchBoard>) -> Result<(), Stopped> {
        self.iterate(search)?;
        (self.depth, self.next) = (self.depth + PLY, 0);
        let is_decided = self.moves.first().is_none_or(|best| is_decisive(best.score));
        self.decisive_iterations = if is_decided { self.decisive_iterations + 1 } else { 0 };
        Ok(())
    }

    /// One iteration. The best moves are searched first, so if it is cut short, another move comes first only
    /// if it has beaten them.
    fn iterate<B: SearchBoard>(&mut self, search: &mut Negamax<'_, '_, B>) -> Result<(), Stopped> {
        for index in self.next..self.moves.len() {
            self.next = index;
            let RootMove { square, score: guess, policy_gap } = self.moves[index];
            if index < self.multi_pv {
                let score = aspiration_search(search, square, self.depth, guess)?;
                self.rank(index, score, index);
                self.scored = self.scored.max(index + 1);
                continue;
            }
            let floor = self.moves[self.multi_pv - 1].score;
            let reduction =
                late_move_reduction::<B>(policy_gap, index as u32, self.depth) * ROOT_REDUCTION_PERCENT / 100;
            let bound = search.scout(square, self.depth, reduction, floor)?;
            if bound > floor {
                // It is promoted at once, in case the budget runs out before its exact score is known.
                let place = self.rank(index, bound, self.multi_pv);
                self.next = place;
                let score = search.search_move(square, self.depth, floor, WIN_SCORE)?;
                self.rank(place, score, self.multi_pv);
            }
        }
        Ok(())
    }

    /// Sets a move's score, sorts it into the first `among` other moves, and returns its new index.
    fn rank(&mut self, index: usize, score: Score, among: usize) -> usize {
        let moved = RootMove { score, ..self.moves.remove(index) };
        let place = self.moves.iter().take(among).take_while(|other| other.score >= score).count();
        self.moves.insert(place, moved);
        place
    }
}

/// Finds a move's exact score, starting with an aspiration window around `guess` and widening it on failure.
fn aspiration_search<B: SearchBoard>(
    search: &mut Negamax<'_, '_, B>,
    square: Square,
    depth: i32,
    guess: Score,
) -> ScoreOrStop {
    let mut width =
        if depth < 3 * PLY || is_decisive(guess) { 2 * WIN_SCORE } else { B::FUTILITY_MARGIN * 2 / 3 };
    let (mut alpha, mut beta) = ((guess - width).max(-WIN_SCORE), (guess + width).min(WIN_SCORE));
    loop {
        let score = search.search_move(square, depth, alpha, beta)?;
        width = (2 * width).min(2 * WIN_SCORE);
        match score {
            _ if score <= alpha && alpha > -WIN_SCORE => alpha = (score - width).max(-WIN_SCORE),
            _ if score >= beta && beta < WIN_SCORE => beta = (score + width).min(WIN_SCORE),
            _ => return Ok(score),
        }
    }
}
