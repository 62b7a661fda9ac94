//! The dialog "Learn": the lessons, the practice puzzles and the player's progress.

use tictactoe_game::{Level, Rules};
use tictactoe_puzzles::practice::Rating;
use tictactoe_puzzles::{Lesson, PuzzleGame};

use super::state::Puzzles;

/// The graph of a rating is small, and could show no more.
const MOST_POINTS: usize = 60;

/// It lasts as long as the tab, so that the dialog opens as it was left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Learn {
    pub(super) tab: LearnTab,
    pub(super) game: Option<PuzzleGame>,
}

/// The parts of "Learn".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LearnTab {
    /// The courses.
    #[default]
    Lessons,
    /// What there is to practise.
    Puzzles,
    /// What the player has done.
    Progress,
}

/// "Learn".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LearnView {
    /// The part on show.
    pub tab: LearnTab,
    /// The game that is chosen under "Puzzles".
    pub game: PuzzleGame,
    /// The keys of the lessons that are done.
    pub lessons_done: Vec<&'static str>,
    /// Those of the lessons that are begun, each with how many of its exercises are solved.
    pub lessons_begun: Vec<(&'static str, usize)>,
    /// The most daily puzzles that have been solved in a row.
    pub best_streak: u32,
    /// One for each game.
    pub games: Vec<GameProgress>,
}

/// How far the player has come in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameProgress {
    /// Which game.
    pub game: PuzzleGame,
    /// Their rating at even steps, from before their first puzzle to now. It is empty until they have tried one.
    pub ratings: Vec<i32>,
    /// The highest level that they have beaten.
    pub beaten: Option<Level>,
}

impl GameProgress {
    /// The level above that, if there is one.
    pub fn next_level(&self) -> Option<Level> {
        Level::from_number(self.beaten.map_or(0, Level::number) + 1)
    }
}

impl Learn {
    pub(super) fn view(self, puzzles: &Puzzles, beaten: &[(Rules, Level)]) -> LearnView {
        let (journal, practice) = (&puzzles.journal.value, &puzzles.practice.value);
        let progress = |game: PuzzleGame| GameProgress {
            game,
            ratings: thinned(&Rating::default().history(&practice.outcomes(game))),
            beaten: beaten.iter().find(|(rules, _)| *rules == game.rules()).map(|&(_, level)| level),
        };
        let record = &puzzles.lessons.value;
        let (done, rest): (Vec<_>, Vec<_>) =
            Lesson::all().into_iter().partition(|lesson| record.is_done(lesson));
        let passed = rest.iter().map(|lesson| (lesson.key, record.passed(lesson.key)));
        LearnView {
            tab: self.tab,
            game: self.game.or(practice.last_game()).unwrap_or(PuzzleGame::Classic),
            lessons_done: done.iter().map(|lesson| lesson.key).collect(),
            lessons_begun: passed.filter(|&(_, passed)| passed > 0).collect(),
            best_streak: journal.best_streak(),
            games: PuzzleGame::ALL.into_iter().map(progress).collect(),
        }
    }
}

fn thinned(history: &[Rating]) -> Vec<i32> {
    let (last, steps) =
        (history.len().saturating_sub(1), history.len().saturating_sub(1).min(MOST_POINTS - 1));
    (0..=steps).filter_map(|step| Some(history.get((step * last).checked_div(steps)?)?.value())).collect()
}
