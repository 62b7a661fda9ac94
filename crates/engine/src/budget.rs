//! How long a search may run.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Reading a clock costs about as much as a node, so it is read only this often.
const NODES_PER_CHECK: u64 = 128;

/// A limit on a search, in nodes or in time. Solved boards ignore it.
///
/// ```
/// use std::time::{Duration, Instant};
/// use tictactoe_engine::{Budget, choose_move};
/// use tictactoe_game::{Level, Position, Rules};
///
/// let started = Instant::now();
/// let clock = || started.elapsed();
/// let budget = Budget::timed(Duration::from_millis(20), &clock);
/// assert!(choose_move(&Position::new(Rules::ULTIMATE), Level::Hard, 1, budget).is_some());
/// ```
#[derive(Clone, Copy)]
pub struct Budget<'clock> {
    /// Microseconds if there is a clock, and otherwise nodes.
    amount: u64,
    clock: Option<&'clock dyn Fn() -> Duration>,
}

impl<'clock> Budget<'clock> {
    /// Stop after about this many positions, so that the same seed gives the same answer.
    pub const fn nodes(count: u64) -> Self {
        Self { amount: count, clock: None }
    }

    /// Stop once `clock` has advanced by `limit` since the search began.
    pub fn timed(limit: Duration, clock: &'clock dyn Fn() -> Duration) -> Self {
        Self { amount: micros(limit), clock: Some(clock) }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Budget({} {})", self.amount, if self.clock.is_some() { "µs" } else { "nodes" })
    }
}

fn micros(duration: Duration) -> u64 {
    u64::try_from(duration.as_micros()).unwrap_or(u64::MAX)
}

/// The budget ran out. A search unwinds with this, and keeps only what it had proved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// Tracks how much of a [`Budget`] a search has used.
pub(crate) struct Meter<'clock> {
    clock: Option<&'clock dyn Fn() -> Duration>,
    nodes: u64,
    next_check: u64,
    deadline: u64,
    has_stopped: bool,
    /// Another thread sets it to stop this one.
    stop: Option<&'clock AtomicBool>,
}

impl<'clock> Meter<'clock> {
    pub(crate) fn start(budget: Budget<'clock>) -> Self {
        let mut meter = Self {
            clock: budget.clock,
            nodes: 0,
            next_check: 0,
            deadline: 0,
            has_stopped: false,
            stop: None,
        };
        meter.deadline = meter.now().saturating_add(budget.amount);
        meter
    }

    pub(crate) fn unlimited() -> Self {
        Self::start(Budget::nodes(u64::MAX))
    }

    /// A meter with no limit, until `stop` is set.
    pub(crate) fn until(stop: &'clock AtomicBool) -> Self {
        Self { stop: Some(stop), ..Self::unlimited() }
    }

    /// Counts `nodes` of work.
    pub(crate) fn spend(&mut self, nodes: u64) -> Result<(), Stopped> {
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            if !self.has_time() {
                self.has_stopped = true;
                return Err(Stopped);
            }
            self.next_check = self.nodes + NODES_PER_CHECK;
        }
        Ok(())
    }

    pub(crate) fn has_time(&self) -> bool {
        self.now() < self.deadline && !self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    /// Whether any search has been stopped for running out of its share of the budget.
    pub(crate) const fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// Runs `work` on `percent` of what is left. Whatever it does not use stays available.
    pub(crate) fn share<T>(&mut self, percent: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (now, deadline) = (self.now(), self.deadline);
        self.deadline = now + deadline.saturating_sub(now) / 100 * percent;
        let result = work(self);
        self.deadline = deadline;
        result
    }

    fn now(&self) -> u64 {
        self.clock.map_or(self.nodes, |clock| micros(clock()))
    }
}
