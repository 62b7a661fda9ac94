//! The lesson's position or puzzle that this tab has on show, so that a reload loses nothing. The daily puzzle has its
//! journal for that.

use serde::{Deserialize, Serialize};
use tictactoe_game::Cell;
use tictactoe_puzzles::{Area, Attempt, Cost, Puzzle};

use super::practice::{PracticeRecord, Try};
use super::screen::PuzzleScreen;
use super::solving::Solving;
use super::source::Source;
use crate::common::Screen;
use crate::common::storage::{Reading, Record, parse, version};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub(super) struct StoredAttempt {
    version: u64,
    /// What followed the `#` in the address bar.
    link: String,
    puzzle: String,
    moves: Vec<Cell>,
    misses: u32,
    hints: u32,
    clue: Option<(Cell, Cell)>,
    given_up: bool,
    /// In practice, its entry in the record of tries.
    practice: Option<Try>,
}

impl StoredAttempt {
    pub(super) fn of(screen: &PuzzleScreen) -> Option<Self> {
        let attempt = screen.attempt()?;
        let practice = match &screen.source {
            Source::Daily(_) => return None,
            Source::Practice(practice) => Some(practice.entry()?.clone()),
            Source::Lesson(_) | Source::Position(_) => None,
        };
        Some(Self {
            version: VERSION,
            link: screen.location().fragment()?,
            puzzle: attempt.puzzle().to_string(),
            moves: attempt.moves().to_vec(),
            misses: attempt.cost().misses,
            hints: attempt.cost().hints,
            clue: attempt.clue().map(|area| (area.first, area.last)),
            given_up: attempt.is_given_up(),
            practice,
        })
    }

    /// Takes `source` back to this attempt. `None` if the attempt was made somewhere else.
    pub(super) fn resume(&self, source: &mut Source, record: &mut PracticeRecord) -> Option<Solving> {
        let is_here = source.route().location().fragment()? == self.link;
        let puzzle: Puzzle = self.puzzle.parse().ok().filter(|_| is_here)?;
        let mut shown = None;
        match source {
            Source::Daily(_) => return None,
            Source::Lesson(studying) => shown = studying.turn_to(&puzzle)?.shown,
            Source::Practice(practice) => practice.resume(self.practice.clone()?, record),
            Source::Position(_) => {}
        }
        let clue = self.clue.map(|(first, last)| Area::new(first, last));
        let mut attempt = Attempt::resume(puzzle, &self.moves, Cost::new(self.misses, self.hints), clue);
        if self.given_up {
            attempt.give_up();
        }
        Some(Solving { shown, ..Solving::new(attempt) })
    }
}

impl Record for Option<StoredAttempt> {
    fn read(text: &str) -> Reading<Self> {
        version(text, VERSION).and_then(|_| parse(text)).map(Some).into()
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(self.as_ref()?).ok()
    }
}
