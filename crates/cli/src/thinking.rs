//! The clock and the entropy that the engine leaves to its caller.

use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe_engine::Budget;

use crate::arguments::Search;

const DEFAULT_MILLIS: u64 = 1000;
/// Roughly a second of search.
const REPEATABLE_NODES: u64 = 2_000_000;

pub(crate) struct Thinking {
    search: Search,
    rng: Rng,
}

impl Thinking {
    pub(crate) fn new(search: Search) -> Self {
        Self { search, rng: search.seed.map_or_else(Rng::new, Rng::with_seed) }
    }

    /// Runs one search, with the next seed and a fresh budget.
    pub(crate) fn run<T>(&mut self, search: impl FnOnce(u64, Budget<'_>) -> T) -> T {
        let started = Instant::now();
        let clock = || started.elapsed();
        let budget = match (self.search.think_ms, self.search.seed) {
            (None, Some(_)) => Budget::nodes(REPEATABLE_NODES),
            (millis, _) => Budget::timed(Duration::from_millis(millis.unwrap_or(DEFAULT_MILLIS)), &clock),
        };
        search(self.rng.u64(..), budget)
    }
}
