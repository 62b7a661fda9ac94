//! An attempt at a puzzle, and what it is waiting for.

use std::time::Duration;

use tictactoe_daily::{Attempt, Miss};
use tictactoe_engine::puzzle_verifier::Ruling;
use tictactoe_game::{Cell, Game, Status};
use tictactoe_worker::{Reply, Request};

use crate::common::{Job, JobResult, PAUSE};

/// Long enough to follow a refutation. Then it would be in the way of the next try.
const REFUTATION_TIME: Duration = Duration::from_secs(4);

#[derive(Clone, Debug)]
pub(super) struct Solving {
    pub(super) attempt: Attempt,
    pub(super) phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Idle,
    SeekingHint,
    /// The move is on the board, but not yet part of the attempt.
    Verifying {
        cell: Cell,
        ruling: Option<Ruling>,
        has_paused: bool,
    },
    Missed {
        miss: Miss,
        is_drawn: bool,
    },
}

impl Solving {
    pub(super) const fn new(attempt: Attempt) -> Self {
        Self { attempt, phase: Phase::Idle }
    }

    /// The game on show.
    pub(super) fn game(&self) -> Game {
        let mut game = self.attempt.game().clone();
        if let Phase::Verifying { cell, .. } = self.phase {
            let _ = game.play(cell);
        }
        game
    }

    const fn is_verifying(&self) -> bool {
        matches!(self.phase, Phase::Verifying { .. })
    }

    /// The miss whose refutation is on the board.
    pub(super) const fn drawn_miss(&self) -> Option<Miss> {
        if let Phase::Missed { miss, is_drawn: true } = self.phase { Some(miss) } else { None }
    }

    /// Makes a legal move.
    pub(super) fn play(&mut self, cell: Cell) {
        self.phase = Phase::Verifying { cell, ruling: None, has_paused: false };
        if matches!(self.game().position().status(), Status::Won { .. }) {
            self.rule(cell, Ruling::Wins);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.is_verifying() || self.attempt.can_undo()
    }

    /// Takes back the move that is being verified or, failing that, the last right move and its reply.
    pub(super) fn undo(&mut self) {
        if !self.is_verifying() {
            self.attempt.undo();
        }
        self.phase = Phase::Idle;
    }

    pub(super) fn restart(&mut self) {
        self.attempt.restart();
        self.phase = Phase::Idle;
    }

    pub(super) const fn seek_hint(&mut self) {
        self.phase = Phase::SeekingHint;
    }

    pub(super) fn jobs(&self) -> Vec<Job> {
        let challenge = self.attempt.challenge();
        match self.phase {
            Phase::SeekingHint => vec![Job::Search(Request::Solution(challenge))],
            Phase::Verifying { cell, .. } => {
                vec![Job::Pause(PAUSE), Job::Search(Request::Ruling(challenge, cell))]
            }
            Phase::Missed { is_drawn: true, .. } => vec![Job::Pause(REFUTATION_TIME)],
            Phase::Idle | Phase::Missed { .. } => Vec::new(),
        }
    }

    /// Returns whether the job worked. A search that did not costs the player nothing.
    pub(super) fn finish_job(&mut self, job: &Job, result: JobResult) -> bool {
        match (&mut self.phase, job, result) {
            (Phase::Verifying { has_paused, .. }, Job::Pause(_), _) => *has_paused = true,
            (Phase::Verifying { ruling, .. }, _, JobResult::Replied(Reply::Ruling(Some(given)))) => {
                *ruling = Some(given);
            }
            (Phase::SeekingHint, _, JobResult::Replied(Reply::Solution(Some(answer)))) => {
                self.attempt.hint(answer);
                self.phase = Phase::Idle;
            }
            (Phase::Missed { is_drawn, .. }, ..) => *is_drawn = false,
            _ => {
                self.phase = Phase::Idle;
                return false;
            }
        }
        if let Phase::Verifying { cell, ruling: Some(ruling), has_paused: true } = self.phase {
            self.rule(cell, ruling);
        }
        true
    }

    fn rule(&mut self, cell: Cell, ruling: Ruling) {
        self.phase = match self.attempt.play(cell, ruling) {
            Ok(()) => Phase::Idle,
            Err(miss) => Phase::Missed { miss, is_drawn: true },
        };
    }
}
