//! Where the puzzle on show comes from, and what follows it.

use tictactoe_game::Link;
use tictactoe_puzzles::practice::file_of;
use tictactoe_puzzles::{Attempt, PuzzleGame};

use super::daily::{BOOK_FILE, Daily};
use super::lessons::Studying;
use super::link::PuzzleRoute;
use super::practice::Practice;

#[derive(Clone, Debug)]
pub(super) enum Source {
    Daily(Daily),
    Lesson(Studying),
    Practice(Practice),
    /// A teacher's position, or the one before a mistake.
    Position(Link),
}

impl Source {
    pub(super) fn route(&self) -> PuzzleRoute {
        match self {
            Self::Daily(daily) => PuzzleRoute::Daily(daily.day),
            Self::Lesson(studying) => PuzzleRoute::Lesson(studying.lesson.key.to_owned()),
            Self::Practice(practice) => PuzzleRoute::Practice(practice.game, practice.theme),
            Self::Position(link) => PuzzleRoute::Position(link.clone()),
        }
    }

    /// What must be downloaded first.
    pub(super) const fn file(&self) -> Option<&'static str> {
        match self {
            Self::Daily(_) => Some(BOOK_FILE),
            Self::Practice(practice) => Some(file_of(practice.game)),
            Self::Lesson(_) | Self::Position(_) => None,
        }
    }

    /// Where "Next" leads once `attempt` has ended. `None` if it stays at this address.
    pub(super) fn route_after(&self, attempt: &Attempt) -> Option<PuzzleRoute> {
        let rules = attempt.puzzle().game().rules();
        let nearest = if rules.cell_count() > 25 { PuzzleGame::Gomoku } else { PuzzleGame::FourByFour };
        let practice = |game: PuzzleGame| PuzzleRoute::Practice(game, None);
        match self {
            Self::Daily(_) | Self::Position(_) => Some(practice(PuzzleGame::of(rules).unwrap_or(nearest))),
            Self::Lesson(studying) if studying.is_at_last() && attempt.is_solved() => {
                let next = studying.lesson.next().map(|lesson| PuzzleRoute::Lesson(lesson.key.to_owned()));
                Some(next.unwrap_or(practice(studying.lesson.game)))
            }
            Self::Lesson(_) | Self::Practice(_) => None,
        }
    }

    pub(super) const fn daily(&self) -> Option<&Daily> {
        if let Self::Daily(daily) = self { Some(daily) } else { None }
    }

    pub(super) const fn daily_mut(&mut self) -> Option<&mut Daily> {
        if let Self::Daily(daily) = self { Some(daily) } else { None }
    }
}
