//! One player's attempt at a puzzle: the accepted moves, and the misses and hints so far.

use tictactoe_engine::Value;
use tictactoe_engine::puzzle_verifier::{Challenge, Objective, Ruling};
use tictactoe_game::{Cell, Game, Status};

use crate::{Area, Puzzle};

/// What an attempt has cost. Taking moves back refunds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// Moves that were refuted.
    pub misses: u32,
    /// Pointing to an area counts as one hint, and pointing to the cell as another.
    pub hints: u32,
}

impl Cost {
    /// For resuming a stored attempt.
    pub const fn new(misses: u32, hints: u32) -> Self {
        Self { misses, hints }
    }
}

/// A wrong move, and why it is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miss {
    /// The move.
    pub cell: Cell,
    /// Its refutation, unless the move itself ends the game in a tie.
    pub reply: Option<Cell>,
    /// What follows.
    pub verdict: Verdict,
}

/// How a miss turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The reply wins the game.
    Loses,
    /// The opponent can force a win, in so many moves of its own, the reply included.
    LosesIn(u8),
    /// It wins, but not within the count.
    TooSlow,
    /// No win is left within the count.
    NoWin,
}

/// A puzzle in progress. Each reply is played with the solver's move, so the solver is to move until it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    puzzle: Puzzle,
    game: Game,
    cost: Cost,
    clue: Option<Area>,
    is_given_up: bool,
}

impl Attempt {
    /// At the puzzle's start.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: puzzle.game().clone(), puzzle, cost: Cost::default(), clue: None, is_given_up: false }
    }

    /// Resumes after the stored `moves`, or from the start if they are not a valid attempt.
    pub fn resume(puzzle: Puzzle, moves: &[Cell], cost: Cost, clue: Option<Area>) -> Self {
        let start = Self { cost, ..Self::new(puzzle) };
        let mut resumed = Self { clue, ..start.clone() };
        let is_legal = moves.iter().all(|&cell| resumed.game.play(cell).is_ok());
        if is_legal && (resumed.challenge().is_some() || resumed.is_solved()) { resumed } else { start }
    }

    /// What is being attempted.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The whole game, with the moves that led to the puzzle.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Both sides' moves since the puzzle's start.
    pub fn moves(&self) -> &[Cell] {
        &self.game.moves()[self.puzzle.game().moves().len()..]
    }

    /// What it has cost so far.
    pub const fn cost(&self) -> Cost {
        self.cost
    }

    /// Where a hint has said that the next move is. It lasts until the board changes.
    pub const fn clue(&self) -> Option<Area> {
        self.clue
    }

    /// Whether the solver has done what was asked.
    pub fn is_solved(&self) -> bool {
        match (self.game.position().status(), self.puzzle.objective()) {
            (Status::Won { winner, .. }, _) => *winner == self.puzzle.solver(),
            (_, Objective::Win(_)) => false,
            (_, Objective::Defend) => !self.moves().is_empty(),
            (status, Objective::Tie) => *status == Status::Drawn,
        }
    }

    /// Whether the solver has asked for the solution instead.
    pub const fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// Whether it is solved or given up.
    pub fn has_ended(&self) -> bool {
        self.is_given_up || self.is_solved()
    }

    /// Ends it unsolved, unless it is solved already.
    pub fn give_up(&mut self) {
        (self.is_given_up, self.clue) = (!self.is_solved(), None);
    }

    /// What to ask the engine about the next move. `None` once there is none to make.
    pub fn challenge(&self) -> Option<Challenge> {
        self.puzzle.challenge().after(self.moves())
    }

    /// Takes in the engine's ruling on `cell`. A move that is refuted is counted, and not kept.
    ///
    /// # Errors
    /// If the move is a miss.
    pub fn play(&mut self, cell: Cell, ruling: Ruling) -> Result<(), Miss> {
        let mut game = self.game.clone();
        let reply = match ruling {
            Ruling::Defended(reply) => Some(reply),
            Ruling::Refuted { reply, .. } => reply,
            Ruling::Wins | Ruling::Holds => None,
        };
        let is_legal = [cell].into_iter().chain(reply).all(|cell| game.play(cell).is_ok());
        debug_assert!(is_legal, "the engine rules only on legal moves");
        let Ruling::Refuted { value, .. } = ruling else {
            (self.game, self.clue) = (game, None);
            return Ok(());
        };
        self.cost.misses = self.cost.misses.saturating_add(1);
        let verdict = match value {
            _ if matches!(game.position().status(), Status::Won { .. }) => Verdict::Loses,
            Value::Loss { .. } => Verdict::LosesIn(value.winners_moves().unwrap_or_default()),
            Value::Win { .. } => Verdict::TooSlow,
            Value::Draw | Value::Unknown => Verdict::NoWin,
        };
        Err(Miss { cell, reply, verdict })
    }

    /// Hints at `answer`, a right move: first its area, then its cell. Repeating the last hint is free.
    pub fn hint(&mut self, answer: Cell) -> Area {
        let area = Area::around(answer, &self.game.position()).filter(|_| self.clue.is_none());
        let clue = area.unwrap_or(Area::new(answer, answer));
        if self.clue.replace(clue) != Some(clue) {
            self.cost.hints = self.cost.hints.saturating_add(1);
        }
        clue
    }

    /// Whether there is a move to take back. A puzzle that has ended stays so.
    pub fn can_undo(&self) -> bool {
        !self.moves().is_empty() && !self.has_ended()
    }

    /// Takes back the solver's last move and its reply.
    pub fn undo(&mut self) {
        if self.can_undo() {
            (self.game, self.clue) = (self.game.up_to(self.game.moves().len() - 2), None);
        }
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        while self.can_undo() {
            self.undo();
        }
    }
}
