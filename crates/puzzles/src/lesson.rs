//! The lessons, which are read from `lessons.txt`. That file explains its own form.

use tictactoe_engine::Idea;
use tictactoe_game::Cell;

use crate::{BookError, Puzzle, PuzzleGame};

const LESSONS: &str = include_str!("../lessons.txt");

/// One idea, and a few positions in which to play it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// It names the lesson in a link, in stored progress and in the catalogues of words.
    pub key: &'static str,
    /// Whose course it belongs to.
    pub game: PuzzleGame,
    /// What every solution must use, if it teaches an idea with a name.
    pub idea: Option<Idea>,
    lines: Vec<&'static str>,
}

/// One position of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// What is asked.
    pub puzzle: Puzzle,
    /// A right move that is marked from the start, for a player who cannot read.
    pub shown: Option<Cell>,
}

impl Lesson {
    /// Course by course, each in the order of teaching.
    pub fn all() -> Vec<Self> {
        let mut lessons: Vec<Self> = Vec::new();
        for line in LESSONS.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match (line.strip_prefix("  "), lessons.last_mut()) {
                (Some(exercise), Some(lesson)) => lesson.lines.push(exercise),
                _ => lessons.extend(Self::from_heading(line)),
            }
        }
        lessons
    }

    /// The one with this key.
    pub fn find(key: &str) -> Option<Self> {
        Self::all().into_iter().find(|lesson| lesson.key == key)
    }

    /// The next of its course.
    pub fn next(&self) -> Option<Self> {
        Self::all().into_iter().skip_while(|other| other != self).nth(1).filter(|next| next.game == self.game)
    }

    /// How many exercises it has.
    pub const fn length(&self) -> usize {
        self.lines.len()
    }

    /// One of them, from 0.
    ///
    /// # Errors
    /// If there are fewer, or its line cannot be read.
    pub fn exercise(&self, index: usize) -> Result<Exercise, BookError> {
        let line = self.lines.get(index).ok_or(BookError)?;
        let (puzzle, shown) =
            line.split_once(" show ").map_or((*line, None), |(puzzle, cell)| (puzzle, Some(cell)));
        Ok(Exercise {
            puzzle: puzzle.parse()?,
            shown: shown.map(str::parse).transpose().map_err(|_| BookError)?,
        })
    }

    fn from_heading(line: &'static str) -> Option<Self> {
        let mut words = line.split(' ');
        let (game, key) = (PuzzleGame::from_word(words.next()?)?, words.next()?);
        let idea = words.next().map_or(Some(None), |word| Idea::from_word(word).map(Some))?;
        Some(Self { key, game, idea, lines: Vec::new() })
    }
}
