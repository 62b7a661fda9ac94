//! The lessons, practice, progress and "Share as a puzzle".

use tictactoe_controller::puzzles::SharePuzzleView;
use tictactoe_game::Level;
use tictactoe_puzzles::PuzzleGame;
use tictactoe_puzzles::practice::Theme;

use crate::Words;
use crate::common::Id;

impl Words {
    /// The heading over a game's lessons.
    pub fn course_title(&self, game: PuzzleGame) -> String {
        if game == PuzzleGame::Gomoku { self.plain(Id::CourseGomoku) } else { self.board_name(game.rules()) }
    }

    /// The title of the lesson with this key.
    pub fn lesson_title(&self, key: &str) -> String {
        self.phrase(Id::LessonTitle).with("lesson", key).text()
    }

    /// What it teaches.
    pub fn lesson_text(&self, key: &str) -> String {
        self.phrase(Id::LessonText).with("lesson", key).text()
    }

    /// The accessible name of its button.
    pub fn lesson_name(&self, key: &str, is_done: bool) -> String {
        let title = self.lesson_title(key);
        if is_done { self.phrase(Id::LessonNameDone).with("title", title).text() } else { title }
    }

    /// Such as "2 of 4".
    pub fn part_of_whole(&self, number: usize, count: usize) -> String {
        self.phrase(Id::PartOfWhole).with("number", number).with("count", count).text()
    }

    /// A kind of practice puzzle.
    pub fn theme(&self, theme: Theme) -> String {
        match theme {
            Theme::Idea(idea) => self.idea(idea),
            Theme::Defence => self.plain(Id::OnlyDefence),
        }
    }

    /// The player's rating in a game, if they have one.
    pub fn rating(&self, rating: Option<i32>) -> String {
        rating.map_or_else(
            || self.plain(Id::NoRating),
            |rating| self.phrase(Id::Rating).with("rating", rating).text(),
        )
    }

    /// The accessible name of its graph.
    pub fn rating_history(&self, first: i32, last: i32) -> String {
        self.phrase(Id::RatingHistory).with("first", first).with("last", last).text()
    }

    /// The highest level that they have beaten in a game.
    pub fn level_beaten(&self, level: Level) -> String {
        self.phrase(Id::LevelBeaten).with("number", level.number()).text()
    }

    /// What "Share as a puzzle" has found, and then more about that.
    pub fn share_puzzle(&self, view: &SharePuzzleView) -> [String; 2] {
        match *view {
            SharePuzzleView::Checking => [self.plain(Id::PuzzleChecking), String::new()],
            SharePuzzleView::NoSearch => [String::new(), self.plain(Id::NoSearchForAdvice)],
            SharePuzzleView::Refused(fault) => [self.plain(Id::NoPuzzle), self.no_puzzle(fault)],
            SharePuzzleView::Ready { task, is_copied, .. } => {
                let more = match is_copied {
                    None => Id::SharePuzzleExplained,
                    Some(true) => Id::ExportCopied,
                    Some(false) => Id::ExportCopyByHand,
                };
                [self.task(task), self.plain(more)]
            }
        }
    }
}
