//! The steps of the computer's turn. It moves because a screen says that its move is due, never because of a click.

use std::time::Duration;

use fastrand::Rng;
use tictactoe_engine::quick_move;
use tictactoe_game::{Cell, Game, Level};
use tictactoe_worker::{Reply, Request};

use super::effect::{Job, JobResult};
use super::jobs::WantedJob;
use super::session::{Control, GameSession, Turn};

/// Long enough to see one's own move land first, and to hear of another tab's.
pub(crate) const PAUSE: Duration = Duration::from_millis(400);
/// A tab that holds the lock this long has been suspended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
/// The level that moves when the worker cannot run.
const FALLBACK: Level = Level::Normal;

/// A move that is due. If any of this changes, the computer starts afresh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DueMove {
    game: Game,
    level: Level,
    /// Other tabs see this turn too, so a lock picks the one that moves.
    needs_lock: bool,
}

impl DueMove {
    /// For a game that only this tab has.
    pub(crate) fn of(session: &GameSession) -> Option<Self> {
        let Turn::Of(_, Control::Computer(level)) = session.turn() else { return None };
        Some(Self { game: session.shown(), level, needs_lock: false })
    }

    /// For one that every tab shows.
    pub(crate) fn in_every_tab(self) -> Self {
        Self { needs_lock: true, ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Computer {
    rng: Rng,
    tries: u32,
    pending: Option<PendingMove>,
}

#[derive(Clone, Debug)]
struct PendingMove {
    due: DueMove,
    seed: u32,
    choice: Option<Cell>,
    /// The level that chooses: the one that is due, unless its search fails.
    level: Level,
    stage: TurnStage,
    /// It has waited for the lock long enough.
    takes_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TurnStage {
    /// It waits for the lock.
    Queueing,
    Pausing,
    /// It moves once it has chosen, and knows that the lock is still its own.
    Paused,
}

impl Computer {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), tries: 0, pending: None }
    }

    /// Takes up the move that is `due`, and drops any other.
    pub(crate) fn follow(&mut self, due: Option<DueMove>) {
        if self.pending.as_ref().map(|pending| &pending.due) == due.as_ref() {
            return;
        }
        self.tries = self.tries.wrapping_add(1);
        self.pending = due.map(|due| {
            let seed = self.rng.u32(..);
            let choice = quick_move(&due.game.position(), due.level, seed.into());
            let stage = if due.needs_lock { TurnStage::Queueing } else { TurnStage::Pausing };
            PendingMove { level: due.level, due, seed, choice, stage, takes_over: false }
        });
    }

    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        let Some(PendingMove { due, seed, choice, stage, takes_over, .. }) = &self.pending else {
            return Vec::new();
        };
        let search = || Job::Search(Request::Move { game: due.game.clone(), level: due.level, seed: *seed });
        let jobs = [
            due.needs_lock.then_some(Job::HoldLock { takes_over: *takes_over }),
            (*stage == TurnStage::Queueing && !takes_over).then_some(Job::Pause(LOCK_TIMEOUT)),
            (*stage == TurnStage::Pausing).then_some(Job::Pause(PAUSE)),
            (*stage != TurnStage::Queueing && choice.is_none()).then(search),
            (*stage == TurnStage::Paused && choice.is_some()).then_some(Job::CheckLock),
        ];
        jobs.into_iter().flatten().map(|job| WantedJob { job, generation: self.tries }).collect()
    }

    /// Makes the move in `session` once the time has come. Returns whether it did.
    pub(crate) fn finish_job(&mut self, job: &Job, result: &JobResult, session: &mut GameSession) -> bool {
        self.advance(job, result).is_some_and(|(due, cell)| session.play_computer(due.level, &due.game, cell))
    }

    /// Returns the move, and the game and the level that it was chosen for, if that was the last step.
    fn advance(&mut self, job: &Job, result: &JobResult) -> Option<(DueMove, Cell)> {
        let pending = self.pending.as_mut()?;
        match (job, result) {
            (Job::HoldLock { .. }, _) => pending.stage = TurnStage::Pausing,
            (Job::Pause(_), _) if pending.stage == TurnStage::Queueing => pending.takes_over = true,
            (Job::Pause(_), _) => pending.stage = TurnStage::Paused,
            (Job::Search(_), JobResult::Replied(Reply::Move(Some(cell)))) => pending.choice = Some(*cell),
            (Job::Search(_), _) => {
                pending.level = FALLBACK;
                pending.choice = quick_move(&pending.due.game.position(), FALLBACK, pending.seed.into());
            }
            // This tab was suspended and has missed moves, so it queues and pauses again.
            (Job::CheckLock, JobResult::Failed) => {
                (pending.stage, pending.takes_over) = (TurnStage::Queueing, false);
                self.tries = self.tries.wrapping_add(1);
            }
            (Job::CheckLock | Job::Copy(_) | Job::Share(_) | Job::ShareText(_), _) => {}
            (
                Job::Download(_) | Job::LoadLanguage(_) | Job::Connect(_) | Job::Alarm(_) | Job::AskToNotify,
                _,
            ) => {}
        }
        let holds_lock = !pending.due.needs_lock || *job == Job::CheckLock;
        let cell = pending.choice.filter(|_| pending.stage == TurnStage::Paused && holds_lock)?;
        self.pending.take().map(|pending| (DueMove { level: pending.level, ..pending.due }, cell))
    }
}
