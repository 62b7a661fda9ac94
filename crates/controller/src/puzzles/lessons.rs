//! The lesson on show, and the stored record of how far the player has got in each.

use serde::{Deserialize, Serialize};
use tictactoe_game::SaveError;
use tictactoe_puzzles::{Exercise, Lesson, Puzzle};

use crate::common::storage::{ListEntry, PersonalBests, parse};

/// A lesson, at one of its exercises.
#[derive(Clone, Debug)]
pub(super) struct Studying {
    pub(super) lesson: Lesson,
    pub(super) index: usize,
}

/// What a lesson adds to the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonView {
    /// Which it is.
    pub key: &'static str,
    /// The exercise on show, from 1.
    pub number: usize,
    /// How many there are.
    pub length: usize,
}

/// For each lesson's key, how many of its exercises, from the first, have been solved.
pub(super) type LessonRecord = PersonalBests<String, usize>;

#[derive(Deserialize, Serialize)]
struct StoredLesson {
    lesson: String,
    passed: usize,
}

impl Studying {
    /// It goes on where the player stopped. A lesson that is done begins again.
    pub(super) fn new(lesson: Lesson, record: &LessonRecord) -> Self {
        Self { index: if record.is_done(&lesson) { 0 } else { record.passed(lesson.key) }, lesson }
    }

    /// Goes to the exercise that sets `puzzle`, unless an update has taken that out of the lesson.
    pub(super) fn turn_to(&mut self, puzzle: &Puzzle) -> Option<Exercise> {
        let mut exercises = (0..).map_while(|index| Some((index, self.lesson.exercise(index).ok()?)));
        let (index, exercise) = exercises.find(|(_, exercise)| exercise.puzzle == *puzzle)?;
        self.index = index;
        Some(exercise)
    }

    pub(super) const fn is_at_last(&self) -> bool {
        self.index + 1 >= self.lesson.length()
    }

    pub(super) const fn view(&self) -> LessonView {
        LessonView { key: self.lesson.key, number: self.index + 1, length: self.lesson.length() }
    }
}

impl LessonRecord {
    pub(super) fn is_done(&self, lesson: &Lesson) -> bool {
        self.passed(lesson.key) >= lesson.length()
    }

    pub(super) fn passed(&self, key: &str) -> usize {
        self.entries().iter().find(|(lesson, _)| lesson == key).map_or(0, |&(_, passed)| passed)
    }
}

impl ListEntry for (String, usize) {
    const VERSION: u64 = 1;
    const FIELD: &str = "entries";

    fn read(text: &str) -> Result<Self, SaveError> {
        parse(text).map(|StoredLesson { lesson, passed }| (lesson, passed))
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(&StoredLesson { lesson: self.0.clone(), passed: self.1 }).ok()
    }
}
