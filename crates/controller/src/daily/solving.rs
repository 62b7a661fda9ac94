//! An attempt at a puzzle, and what it is waiting for.

use std::time::Duration;

use tictactoe_daily::{Attempt, Miss};
use tictactoe_engine::puzzle_verifier::Ruling;
use tictactoe_game::{Cell, Game, Status};
use tictactoe_worker::{Reply, Request};

use crate::computer::PAUSE;
use crate::{Job, JobResult};

/// Long enough to follow a refutation. Then it would be in the way of the next try.
const REFUTATION_TIME: Duration = Duration::from_secs(4);

#[derive(Clone, Debug)]
pub(crate) struct Solving {
    pub(crate) attempt: Attempt,
    pub(crate) activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Idle,
    SeekingHint,
    /// The move is on the board, but not yet part of the attempt.
    Judging {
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
    pub(crate) const fn new(attempt: Attempt) -> Self {
        Self { attempt, activity: Activity::Idle }
    }

    /// The game on show.
    pub(crate) fn game(&self) -> Game {
        let mut game = self.attempt.game().clone();
        if let Activity::Judging { cell, .. } = self.activity {
            let _ = game.play(cell);
        }
        game
    }

    pub(crate) const fn is_judging(&self) -> bool {
        matches!(self.activity, Activity::Judging { .. })
    }

    /// The miss whose refutation is on the board.
    pub(crate) const fn drawn_miss(&self) -> Option<Miss> {
        if let Activity::Missed { miss, is_drawn: true } = self.activity { Some(miss) } else { None }
    }

    /// Makes a legal move.
    pub(crate) fn play(&mut self, cell: Cell) {
        self.activity = Activity::Judging { cell, ruling: None, has_paused: false };
        if matches!(self.game().position().status(), Status::Won { .. }) {
            self.rule(cell, Ruling::Wins);
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_judging() || self.attempt.can_undo()
    }

    pub(crate) fn undo(&mut self) {
        if !self.is_judging() {
            self.attempt.undo();
        }
        self.activity = Activity::Idle;
    }

    pub(crate) fn restart(&mut self) {
        self.attempt.restart();
        self.activity = Activity::Idle;
    }

    pub(crate) fn jobs(&self) -> Vec<Job> {
        let challenge = self.attempt.challenge();
        match self.activity {
            Activity::SeekingHint => vec![Job::Search(Request::Solution(challenge))],
            Activity::Judging { cell, .. } => {
                vec![Job::Pause(PAUSE), Job::Search(Request::Ruling(challenge, cell))]
            }
            Activity::Missed { is_drawn: true, .. } => vec![Job::Pause(REFUTATION_TIME)],
            Activity::Idle | Activity::Missed { .. } => Vec::new(),
        }
    }

    /// Returns whether the job worked. A search that did not costs the player nothing.
    pub(crate) fn hear(&mut self, job: &Job, result: JobResult) -> bool {
        match (&mut self.activity, job, result) {
            (Activity::Judging { has_paused, .. }, Job::Pause(_), _) => *has_paused = true,
            (Activity::Judging { ruling, .. }, _, JobResult::Replied(Reply::Ruling(Some(given)))) => {
                *ruling = Some(given);
            }
            (Activity::SeekingHint, _, JobResult::Replied(Reply::Solution(Some(answer)))) => {
                self.attempt.hint(answer);
                self.activity = Activity::Idle;
            }
            (Activity::Missed { is_drawn, .. }, ..) => *is_drawn = false,
            _ => {
                self.activity = Activity::Idle;
                return false;
            }
        }
        if let Activity::Judging { cell, ruling: Some(ruling), has_paused: true } = self.activity {
            self.rule(cell, ruling);
        }
        true
    }

    fn rule(&mut self, cell: Cell, ruling: Ruling) {
        self.activity = match self.attempt.play(cell, ruling) {
            Ok(()) => Activity::Idle,
            Err(miss) => Activity::Missed { miss, is_drawn: true },
        };
    }
}
